import run from 'jest-circus/runner';

/**
 * Jest refuses `import()` from the moment that any one test ends, even while concurrent tests or a
 * shared worker still run. That would fail a lazy import at random, so it is turned off.
 */
export default function runWithLazyImports(globalConfig, config, environment, runtime, ...rest) {
  runtime.leaveTestCode = () => {};
  return run.default(globalConfig, config, environment, runtime, ...rest);
}
