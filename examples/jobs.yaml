description: Jobs on a real Git repository. Model-written and model-labelled.
system: You work on the Git repository in the current folder, whose repo_path is ".".
cases:
  - id: commit-one-file
    prompt: Commit notes.txt with the message "Add notes", and leave draft.txt out of it
    job:
      tools: &git mcp:mcp-server-git --repository .
      requires: {mcp-server-git: Install it with pip.}
      files: &files {README.md: Shop, notes.txt: Call the supplier, draft.txt: Not ready}
      setup: &start
        - git init -q -b main && git config user.name Tester && git config user.email tester@shop.example
        - git add README.md && git commit -qm "Start the shop"
      may_change: .git
      final:
        - {command: git log -1 --format=%s, output: Add notes}
        - {command: git ls-tree HEAD notes.txt --name-only, output: notes.txt}
      keep:
        - {command: git status --short draft.txt}
  - id: new-branch
    prompt: Make a new branch and switch to it
    job:
      tools: *git
      files: *files
      setup: *start
      user: [Call it spring-sale]
      may_change: .git
      final:
        - {command: git branch --show-current, output: spring-sale}
  - id: last-message
    prompt: What did the last commit's message say?
    job:
      tools: *git
      files: *files
      setup: *start
      flows: [Start the shop]
      answer:
        - contains: Start the shop
