import { useEffect } from 'preact/hooks';
import { lastWriteWasSignedOut } from '../api/call.ts';
import { useQuery } from '../api/use-query.ts';
import logo from '../logo.svg';
import { Loaded, Notice } from '../ui/states.tsx';
import { inBrowser } from '../state/storage.ts';

// Anyone can write a link, so the page shows only its own words for the code in one.
const FAILURES = new Map([
  ['link_expired', 'That login link has expired or was already used. Ask for a new one.'],
  ['no_access', 'Your account has no role or no tenant here. Ask whoever runs your identity provider.'],
  ['provider_refused', 'The identity provider did not sign you in.'],
  ['provider_unavailable', 'The identity provider cannot be reached. Try again in a moment.'],
]);

/** Goes back to the page that the person wanted before they had to sign in, in this tab or another. */
export function returnAfterLogin(): void {
  const wanted = inBrowser.recall('return');
  if (!wanted) return;
  inBrowser.remember('return', '');
  if (!location.hash && wanted.startsWith('#/')) history.replaceState(null, '', wanted);
}

export function Login({ ended }: { ended: boolean }) {
  const methods = useQuery('GET /v1/login', {}, () => false);
  const failure = new URLSearchParams(location.search).get('login');
  useEffect(() => {
    if (location.hash) inBrowser.remember('return', location.hash);
  }, []);
  return (
    <main class="alone">
      <div class="login">
        <img src={logo} alt="" width="40" height="40" />
        <h1>Sign in to Countersign</h1>
        <p class="muted">The agent proposes. You decide.</p>
        {ended && <Notice tone="info">You are signed out.</Notice>}
        {ended && lastWriteWasSignedOut() && (
          <Notice tone="bad">
            What you last sent did not count, because your session had ended. Sign in to go back to it.
          </Notice>
        )}
        {failure && !ended && (
          <Notice tone="bad">
            {FAILURES.get(failure) ?? 'The sign-in did not complete. Please try again.'}
          </Notice>
        )}
        <Loaded query={methods}>
          {({ oidc }) =>
            oidc ? (
              <a class="button primary" href="./v1/login/oidc">
                Continue with single sign-on
              </a>
            ) : (
              <p>
                Open your personal login link. Whoever runs this server can make one with{' '}
                <code class="nowrap">countersign login</code>.
              </p>
            )
          }
        </Loaded>
      </div>
    </main>
  );
}
