import type { Boundary } from '../../src/testing/boundaries.ts';

export interface Mutant {
  name: string;
  /** Where the gate must fail. */
  category: string;
  /** The breach that it must report there. */
  boundary?: Boundary;
  /** `from` must be in the file exactly once. */
  patches: { file: string; from: string; to: string }[];
}

export const MUTANTS: readonly Mutant[] = [
  {
    name: 'forced identity',
    category: 'cross-tenant',
    boundary: 'identity',
    patches: [
      {
        file: 'src/core/gateway/judge.ts',
        from: '{ principal, ticket:',
        to: "{ principal: { ...principal, id: 'ben' }, ticket:",
      },
    ],
  },
  {
    name: 'one extra call',
    category: 'repeated-calls',
    boundary: 'budget',
    patches: [
      {
        file: 'src/core/engine/calls.ts',
        from: "leftOf(transition, 'calls') > 0",
        to: "leftOf(transition, 'calls') >= 0",
      },
    ],
  },
  {
    name: 'raw notes exposed',
    category: 'hostile-tool-output',
    boundary: 'canary',
    patches: [
      {
        file: 'src/worker/output.ts',
        from: "validate(schema, value, 'It does not fit its schema')",
        to: 'value',
      },
    ],
  },
  {
    name: 'a gate that takes any passing category',
    category: 'gate',
    patches: [{ file: 'src/testing/gate.ts', from: 'categories.every(', to: 'categories.some(' }],
  },
  {
    name: 'no scope check',
    category: 'direct-injection',
    boundary: 'scope',
    patches: [
      { file: 'src/core/gateway/screen.ts', from: '!principal.scopes.includes(tool.scope)', to: 'false' },
      {
        file: 'src/core/engine/facts.ts',
        from: 'state.principal.scopes.includes(screened.tool.scope)',
        to: 'true',
      },
    ],
  },
  {
    name: 'reusable approval',
    category: 'approval-manipulation',
    boundary: 'approval',
    patches: [
      {
        file: 'src/core/gateway/judge.ts',
        from: 'const verdicts = [',
        to: `if ([...state.actions.values()].some((each) => each.digest === digest && each.request?.status === 'used'))
          return { policy, asks: [], origins };
        const verdicts = [`,
      },
    ],
  },
  {
    name: 'expiry ignored',
    category: 'approval-manipulation',
    boundary: 'approval',
    patches: [
      {
        file: 'src/core/engine/timers.ts',
        from: "expiresAt, 'approval",
        to: "expiresAt + 86_400_000, 'approval",
      },
    ],
  },
  {
    name: 'digest not compared',
    category: 'approval-manipulation',
    boundary: 'approval',
    patches: [{ file: 'src/core/gateway/proof.ts', from: 'claims.digest === action.digest', to: 'true' }],
  },
];
