/** Each may do all that those before it may. */
export const ROLES = ['junior', 'moderator', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_HOLDERS: Readonly<Record<Role, string>> = {
  junior: 'moderators',
  moderator: 'full moderators',
  admin: 'admins',
};

/** A player with no role stands below them all. */
export const standingOf = (role: Role | undefined): number => (role ? ROLES.indexOf(role) : -1);
