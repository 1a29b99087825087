import '@fontsource-variable/inter/wght.css';
import { QueryClientProvider } from '@tanstack/preact-query';
import { render } from 'preact';
import { cache } from './api/cache.ts';
import { App } from './shell/app.tsx';
import { applyTheme, savedTheme } from './shell/theme.ts';

applyTheme(savedTheme());
render(
  <QueryClientProvider client={cache}>
    <App />
  </QueryClientProvider>,
  document.body,
);
