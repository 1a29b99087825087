/** The share of a worker's calls that one tenant may hold. */
const TENANT_SHARE = 0.8;

/** Bounds model and lookup calls below the worker's activity slots, so that effects always find one free. */
export class Admission {
  private readonly byTenant = new Map<string, number>();
  private total = 0;
  private readonly most: number;

  constructor(most: number) {
    this.most = most;
  }

  /** Gives a function that frees the place, or nothing if there is no room. */
  enter(tenant: string): (() => void) | undefined {
    const held = this.byTenant.get(tenant) ?? 0;
    if (this.total >= this.most || held >= Math.max(Math.floor(this.most * TENANT_SHARE), 1))
      return undefined;
    this.count(tenant, 1);
    return () => this.count(tenant, -1);
  }

  private count(tenant: string, change: number): void {
    const held = (this.byTenant.get(tenant) ?? 0) + change;
    this.total += change;
    if (held > 0) this.byTenant.set(tenant, held);
    else this.byTenant.delete(tenant);
  }
}
