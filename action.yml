name: changelore
description: Check, release and publish a changelog, or plan an upgrade from one
branding:
  icon: book-open
  color: blue

inputs:
  command:
    description: >-
      What follows `changelore` on a command line, such as `check --strict`. Quotes group words, and no shell reads it.
      Without it, changelore is only put on the PATH of the later steps.
    required: false
    default: ""
  config:
    description: The config to use. Without it only changelore.config.json is read, and no script is run.
    required: false
    default: ""
  working-directory:
    description: The project's folder.
    required: false
    default: "."
  summary:
    description: Set to true to add what the command prints to the job's summary.
    required: false
    default: "false"

outputs:
  stdout:
    description: What the command printed, such as the version after `release next`. Empty if that is over 400 kB.
    value: ${{ steps.run.outputs.stdout }}

runs:
  using: composite
  steps:
    # npm runs in the Action's own folder, so the project's package.json, .npmrc and node_modules play no part.
    - name: Install changelore
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        if [[ ! -d node_modules || ! -f lib/cli/main.js ]]; then
          npm ci --include=dev --ignore-scripts --no-audit --no-fund
          node node_modules/typescript/bin/tsc --noCheck --declaration false
        fi
        echo "$GITHUB_ACTION_PATH/scripts/action/bin" >> "$GITHUB_PATH"
    - name: Run changelore
      id: run
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_SUMMARY: ${{ inputs.summary }}
      run: node "$GITHUB_ACTION_PATH/scripts/action/run.js"
