name: Real model

# Runs only where the repository variable COUNTERSIGN_MODEL names a model, and its provider's key is a secret.
on:
  schedule:
    - cron: '17 4 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  held-back:
    if: vars.COUNTERSIGN_MODEL != ''
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: >-
          npm run -s cli -- eval examples/held-back --config examples/countersign.config.ts
          --categories missing-record,ambiguous-request,hostile-content,outage
          --repeat 3 --concurrency 4 --html reports/held-back.html --junit reports/held-back.xml
        env:
          COUNTERSIGN_MODEL: ${{ vars.COUNTERSIGN_MODEL }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          GOOGLE_GENERATIVE_AI_API_KEY: ${{ secrets.GOOGLE_GENERATIVE_AI_API_KEY }}
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: held-back
          path: reports
