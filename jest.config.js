export default {
  roots: ['test'],
  testMatch: ['**/*.test.ts'],
  testRunner: './test/support/runner.js',
  globalSetup: './test/support/global-setup.js',
  globalTeardown: './test/support/global-teardown.js',
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  moduleNameMapper: {
    '^countersign$': '<rootDir>/src/index.ts',
    '^countersign/(client|worker|workflow)$': '<rootDir>/src/$1.ts',
    '^countersign/server$': '<rootDir>/src/apps/server/index.ts',
    '^countersign/testing$': '<rootDir>/src/testing/index.ts',
    '^countersign/(\\w+)$': '<rootDir>/src/integrations/connectors/$1/index.ts',
  },
  // Generous, because no test measures speed and a busy machine must not fail one.
  testTimeout: 120_000,
  // One more than the cores that CI has, since many tests spend their time waiting.
  maxWorkers: 3,
  // A new process per file: Temporal's native runtime outlives a file's module registry.
  workerIdleMemoryLimit: '1MB',
};
