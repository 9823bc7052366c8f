/** The FL flags of a current AO2 server. Each block of MS fields needs the flags of those before it. */
export const STANDARD_FEATURES = [
  'noencryption',
  'yellowtext',
  'fastloading',
  'evidence',
  'casing_alerts',
  'flipping',
  'customobjections',
  'deskmod',
  'expanded_desk_mods',
  'prezoom',
  'cccc_ic_support',
  'y_offset',
  'looping_sfx',
  'additive',
  'effects',
  'custom_blips',
  'arup',
  'modcall_reason',
  'auth_packet',
] as const;

/** Offers the FLOOR packet: rooms that players walk in. */
export const FLOOR_FEATURE = 'assize_floor';

export type Feature = (typeof STANDARD_FEATURES)[number] | typeof FLOOR_FEATURE;

export interface Features {
  has(feature: Feature): boolean;
}

export function featuresOf(flags: readonly string[]): Features {
  return new Set(flags.map((flag) => flag.toLowerCase()));
}

/** What to assume where no FL is sent, as in a demo. */
export const ALL_FEATURES = featuresOf(STANDARD_FEATURES);
