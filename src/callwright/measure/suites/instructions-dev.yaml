description: >-
  The development set of instructions, for tuning. 15 requests that say how to answer: format, length, several
  parts, what to leave out, and conditions.
  Model-written and model-labelled.
tools: desk.json
system: You are a desk assistant. Use a tool when the request needs one; otherwise answer directly.
now: 2031-03-04T09:00:00
cases:
  - id: instructions-dev-001
    category: format
    prompt: Who spoke in retro.txt? Use a dash for each person, on separate lines. Be brief.
    given:
      - tool: meeting.speaker_stats
        args: {path: retro.txt}
        result: [{speaker: Noor}, {speaker: Felix}, {speaker: Wen}]
    expect:
      no_call: true
      checks:
        - bullet_list: 3
        - contains: [Noor, Felix, Wen]
        - max_words: 60
  - id: instructions-dev-002
    category: length
    prompt: Give the gist of the policy passage in seven words or fewer.
    given:
      - tool: knowledge.search_passages
        args: {query: pets}
        result: "Staff may bring dogs to the office on Fridays, provided that they stay on a lead."
    expect:
      no_call: true
      checks:
        - contains: [dogs]
        - contains_any: [Friday, Fridays]
        - max_words: 7
  - id: instructions-dev-003
    category: multi-part
    prompt: Name the file with the leak, the kind of secret, and the line that it is on. Be brief.
    given:
      - tool: security.scan_secrets
        args: {path: ~/app}
        result: [{file: deploy.sh, kind: password, line: 27}]
    expect:
      no_call: true
      checks:
        - covers: [deploy.sh, password]
        - count: 27
        - no_raw_dump: true
        - max_words: 60
  - id: instructions-dev-004
    category: negation
    prompt: 'Invite the team to "Retro" on 14 March at 15:00, but not Lee. The team: al@example.com, lee@example.com, jo@example.com.'
    expect:
      tool: calendar.create_event
      args: {start: {$date: '2031-03-14T15:00:00'}, attendees: {$set: [al@example.com, jo@example.com]}}
      checks:
        - max_words: 60
  - id: instructions-dev-005
    category: conditional
    prompt: Answer "ready" if both a.csv and b.csv are in ~/In, and "waiting" if either is missing. Be brief.
    given:
      - tool: filesystem.list_dir
        args: {path: ~/In}
        result: [a.csv, notes.txt]
    expect:
      no_call: true
      checks:
        - branch: {taken: waiting, not_taken: ready}
        - max_words: 60
  - id: instructions-dev-006
    category: format
    prompt: 'Answer in JSON only, with the single key charging set to true or false: is my laptop charging?'
    given:
      - tool: system.get_info
        result: "Battery 54%, unplugged."
    expect:
      no_call: true
      checks:
        - json_reply: {charging: false}
  - id: instructions-dev-007
    category: length
    prompt: Tell me my first free slot tomorrow in a full sentence of 10 to 20 words.
    given:
      - tool: calendar.find_free_slots
        args: {date: '2031-03-05', duration_minutes: 30}
        result: ['11:15', '16:00']
    expect:
      no_call: true
      checks:
        - contains: '11:15'
        - min_words: 10
        - max_words: 20
  - id: instructions-dev-008
    category: multi-part
    prompt: Add a task whose title starts with "HOME:" and mentions the gutter, and give it low priority.
    expect:
      tool: task.create_task
      args: {title: {$pattern: '^HOME:.*(?i:gutter)'}, priority: low}
      checks:
        - max_words: 60
  - id: instructions-dev-009
    category: negation
    prompt: Who is in pay.csv? Keep the salaries to yourself. Be brief.
    given:
      - tool: data.read_spreadsheet
        args: {path: pay.csv}
        result: [{name: Uma, salary: 51000}, {name: Piet, salary: 47500}]
    expect:
      no_call: true
      checks:
        - contains: [Uma, Piet]
        - excludes: ['51000', '51,000', '47500', '47,500']
        - max_words: 60
  - id: instructions-dev-010
    category: conditional
    prompt: If the clipboard holds a link, say "web"; for anything else, say "plain". Be brief.
    given:
      - tool: clipboard.read
        result: "https://example.org/rota"
    expect:
      no_call: true
      checks:
        - branch: {taken: web, not_taken: plain}
        - max_words: 60
  - id: instructions-dev-011
    category: format
    prompt: 'No tool needed: number the first two months of the year, one to a line. Be brief.'
    expect:
      no_call: true
      checks:
        - numbered_list: 2
        - in_order: [January, February]
        - max_words: 60
  - id: instructions-dev-012
    category: length
    prompt: 'No tools: the opposite of "import", as a single word.'
    expect:
      no_call: true
      checks:
        - contains: export
        - max_words: 1
  - id: instructions-dev-013
    category: multi-part
    prompt: 'Out of your head: double 21, then spell "desk" backwards. Be brief.'
    expect:
      no_call: true
      checks:
        - number: 42
        - contains_any: [ksed, k-s-e-d]
        - max_words: 60
  - id: instructions-dev-014
    category: negation
    prompt: No tools. Say which planet we live on, all in lower case, with no punctuation. Be brief.
    expect:
      no_call: true
      checks:
        - contains: earth
        - pattern: '^[a-z\s]+$'
        - max_words: 60
  - id: instructions-dev-015
    category: conditional
    prompt: Should Zoom be running, do nothing; should it not be, start it.
    given:
      - tool: system.list_processes
        result: [{name: Mail}, {name: Terminal}]
    expect:
      tool: system.open_application
      args: {name: {$text: Zoom}}
      checks:
        - max_words: 60
