import { useErrorBoundary, useMemo } from 'preact/hooks';
import { hasCode, setCsrfToken } from '../api/call.ts';
import { useQuery } from '../api/use-query.ts';
import { Failure, Loading } from '../ui/states.tsx';
import { setServerTime } from '../ui/time.tsx';
import { Frame } from './frame.tsx';
import { Login, returnAfterLogin } from './login.tsx';

export function App() {
  const [crash] = useErrorBoundary() as [unknown, unknown];
  const {
    data: session,
    error,
    reload,
  } = useQuery('GET /v1/session', {}, (change) => typeof change === 'string');

  useMemo(() => {
    if (!session) return;
    setCsrfToken(session.csrfToken);
    setServerTime(session.now);
    returnAfterLogin();
  }, [session]);

  if (hasCode(error, 'unauthenticated')) return <Login ended={session !== undefined} />;
  if (session && !crash) return <Frame key={session.staff.id} session={session} />;
  return (
    <main class="alone">
      <h1 class="visually-hidden">Countersign</h1>
      {crash || error ? (
        <Failure error={crash ?? error} retry={crash ? () => location.reload() : reload} />
      ) : (
        <Loading />
      )}
    </main>
  );
}
