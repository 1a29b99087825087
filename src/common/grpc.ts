/** The status codes of gRPC, which Temporal and some providers answer with. */
export const GRPC = {
  invalidArgument: 3,
  deadlineExceeded: 4,
  notFound: 5,
  resourceExhausted: 8,
  aborted: 10,
  unavailable: 14,
} as const;
