import { deploymentSettings } from './deployment.ts';

/** Where a link should point: the public URL, or else the server that runs on this machine. */
export async function serverOrigin({
  port,
  publicUrl,
}: {
  port?: number;
  publicUrl?: string;
}): Promise<string> {
  const { originOf, resolveHttpSettings } = await import('../server/settings.ts');
  const { recordedPort } = await import('../dev/home.ts');
  return originOf(
    resolveHttpSettings({ port: port ?? recordedPort((await deploymentSettings()).home), publicUrl }),
  );
}
