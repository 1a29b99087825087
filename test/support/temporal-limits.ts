/** What a real cluster on Postgres enforces, and the development server does not. */
export const PRODUCTION_LIMITS = {
  'frontend.namespaceRPS.visibility': 10,
  'limit.maxIDLength': 255,
};
