import proto from '@temporalio/proto';
import { ask, manual } from '../../src/index.ts';
import type { refundDesk } from '../support/desk.ts';

/** Histories are kept in this type's own JSON form. */
export const { History } = proto.temporal.api.history.v1;

export const RELEASES = 'test/upgrades/releases';

/** So that the recorded requests are still open whenever the tests run. */
const DECADES = '20000d';

/** The agents that wrote the fixtures, and that carry their tickets on. */
export function releaseAgents(desk: ReturnType<typeof refundDesk>) {
  const limits = [{ name: 'refunds', per: 'customer' as const, window: DECADES, max: 10 }] as const;
  const tools = {
    getOrder: desk.getOrder(),
    refund: desk.refund({ policy: () => ask({ role: 'lead', expires: DECADES }), limits }),
    lostRefund: desk.refund({
      recovery: manual(),
      run: () => Promise.reject(new Error('The answer was lost')),
    }),
  };
  const patient = { tools, resolveAfter: DECADES, remindAfter: DECADES } as const;
  return { desk: desk.agent({ ...patient, hold: DECADES }), brisk: desk.agent({ ...patient, hold: 0 }) };
}
