/** The scales of justice within ±100 of the origin, as SVG path data: one part to stroke and one to fill. */
export const SCALES = {
  chains: 'M-66 -46L-94 22M-66 -46L-38 22M66 -46L94 22M66 -46L38 22',
  solids: [
    'M0 -98Q17 -78 5 -68L7 58H-7L-5 -68Q-17 -78 0 -98Z',
    'M-76 -52Q-56 -44 -36 -56Q0 -72 36 -56Q56 -44 76 -52Q66 -32 36 -44Q0 -56 -36 -44Q-66 -32 -76 -52Z',
    'M-100 20H-32Q-38 48 -66 48Q-94 48 -100 20Z',
    'M100 20H32Q38 48 66 48Q94 48 100 20Z',
    'M-8 50H8Q12 72 36 76Q46 78 46 90H-46Q-46 78 -36 76Q-12 72 -8 50Z',
  ],
};

export function scales(pen, place, colour) {
  pen.at(place, () => {
    pen.line(SCALES.chains, 5, colour);
    for (const solid of SCALES.solids) pen.fill(solid, colour);
  });
}
