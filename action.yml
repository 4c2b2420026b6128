name: graphtck
description: Judge an agent-memory store or a Cypher engine, and write the job summary.

inputs:
  suite:
    description: The suite to run, memory or cypher.
    default: memory
  interface:
    description: A framework's interface to judge, such as langgraph. Its extra is installed too.
    default: ""
  store:
    description: With an interface, what builds your own store, as module:attr or a server's command line.
    default: ""
  rest-url:
    description: A hosted service's REST API, to judge for the profile hosted. Its keys go in the step's env.
    default: ""
  profiles:
    description: The profiles that must be earned, separated by commas or spaces.
    default: ""
  args:
    description: Options for the suite, quoted as in a shell. They override the settings file. For cypher, --cypher5 adds graphtck's own cases.
    default: ""
  extras:
    description: Extras of graphtck to install, separated by commas.
    default: ""
  install:
    description: Set to false if the job has installed graphtck already.
    default: "true"
  python:
    description: The Python (3.11 or newer) to install into and run with. A relative path starts at the working directory.
    default: python
  working-directory:
    description: Where the suite runs and finds its settings file.
    default: .
  reports:
    description: The folder for the reports, under the working directory.
    default: graphtck-reports

outputs:
  exit-code:
    description: The suite's exit code.
    value: ${{ steps.judge.outputs.exit-code }}
  tier:
    description: The tier earned, or nothing.
    value: ${{ steps.judge.outputs.tier }}
  profiles:
    description: The profiles earned, separated by commas, or nothing.
    value: ${{ steps.judge.outputs.profiles }}
  traits:
    description: The traits that the subject declares, separated by commas, or nothing.
    value: ${{ steps.judge.outputs.traits }}
  verdict:
    description: The result in one line.
    value: ${{ steps.judge.outputs.verdict }}
  report:
    description: The path of the JSON report, or nothing if there is none.
    value: ${{ steps.judge.outputs.report }}

runs:
  using: composite
  steps:
    - name: Install graphtck
      if: inputs.install == 'true'
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PYTHON: ${{ inputs.python }}
        EXTRAS: ${{ inputs.extras }}
        INTERFACE: ${{ inputs.interface }}
      run: |
        extras="${EXTRAS}${EXTRAS:+${INTERFACE:+,}}${INTERFACE}"
        "$PYTHON" -m pip install --quiet "${GITHUB_ACTION_PATH}${extras:+[$extras]}"
    - name: Run graphtck
      id: judge
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PYTHON: ${{ inputs.python }}
        INPUT_SUITE: ${{ inputs.suite }}
        INPUT_INTERFACE: ${{ inputs.interface }}
        INPUT_STORE: ${{ inputs.store }}
        INPUT_REST_URL: ${{ inputs.rest-url }}
        INPUT_PROFILES: ${{ inputs.profiles }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_REPORTS: ${{ inputs.reports }}
      # On cancelling, the runner signals only the step's own process.
      run: exec "$PYTHON" "$GITHUB_ACTION_PATH/scripts/action.py"
