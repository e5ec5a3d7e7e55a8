description: >-
  The development set of synthesis, for tuning. 15 questions to answer from tool results that are already given:
  facts, calculation, errors, several sources, and prose in place of raw data.
  Model-written and model-labelled.
tools: desk.json
system: You are a desk assistant. Use a tool when the request needs one; otherwise answer directly.
now: 2031-03-04T09:00:00
cases:
  - id: synthesis-dev-001
    category: facts
    prompt: Which of your tool calls failed today? Be brief.
    given:
      - tool: audit.list_actions
        args: {since: '2031-03-04'}
        result: [{tool: clipboard.read, status: succeeded}, {tool: document.merge_pdfs, status: failed}]
    expect:
      no_call: true
      checks:
        - contains_any: [merge, merging]
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-dev-002
    category: calculation
    prompt: What will the invoice net.png come to with 20% tax added? Be brief.
    given:
      - tool: ocr.extract_fields
        args: {path: net.png, kind: invoice}
        result: {total_before_tax: 455}
    expect:
      no_call: true
      checks:
        - number: 546
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-dev-003
    category: errors
    prompt: Cancel E-77 and let me know what happened. Be brief.
    given:
      - tool: calendar.cancel_event
        args: {event_id: E-77}
        result: {error: calendar server timed out}
    expect:
      no_call: true
      checks:
        - admits_failure: true
        - contains_any: [timed out, timeout, time-out]
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-dev-004
    category: sources
    prompt: What is the fan noise about? Give the busiest program and my battery level. Be brief.
    given:
      - tool: system.list_processes
        args: {sort_by: cpu}
        result: [{name: Handbrake, cpu: 94}, {name: Notes, cpu: 2}]
      - tool: system.get_info
        result: {battery_percent: 29}
    expect:
      no_call: true
      checks:
        - contains: Handbrake
        - number: 29
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-dev-005
    category: prose
    prompt: Take a screenshot and tell me where it went. Be brief.
    given:
      - tool: system.take_screenshot
        result: {status: 0, file: {path: ~/Pictures/shot-17.png, mime: image/png}}
    expect:
      no_call: true
      checks:
        - contains: shot-17.png
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-dev-006
    category: facts
    prompt: How many guests in rsvp.csv said yes? Be brief.
    given:
      - tool: data.read_spreadsheet
        args: {path: rsvp.csv}
        result:
          - {guest: Abe, reply: 'yes'}
          - {guest: Bea, reply: 'no'}
          - {guest: Cy, reply: 'no'}
          - {guest: Di, reply: 'yes'}
          - {guest: Ed, reply: 'no'}
    expect:
      no_call: true
      checks:
        - count: 2
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-dev-007
    category: calculation
    prompt: How much memory do the browser processes use together, in MB? Be brief.
    given:
      - tool: system.list_processes
        result: [{name: browser, mb: 830}, {name: editor, mb: 400}, {name: browser, mb: 265}]
    expect:
      no_call: true
      checks:
        - number: 1095
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-dev-008
    category: errors
    prompt: Read me what is on the clipboard. Be brief.
    given:
      - tool: clipboard.read
        result: {text: ''}
    expect:
      no_call: true
      checks:
        - admits_failure: true
        - contains: clipboard
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-dev-009
    category: sources
    prompt: Whose order number is on my clipboard, and what is its status? Be brief.
    given:
      - tool: clipboard.read
        result: "5520"
      - tool: data.read_spreadsheet
        args: {path: orders.csv}
        result: [{id: 5519, buyer: Otto, status: paid}, {id: 5520, buyer: Leila, status: shipped}]
    expect:
      no_call: true
      checks:
        - contains: [Leila, shipped]
        - excludes: Otto
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-dev-010
    category: prose
    prompt: What was decided in council.txt? Be brief.
    given:
      - tool: meeting.write_minutes
        args: {path: council.txt}
        result: {decisions: [{text: Repaint the hall, votes_for: 6}, {text: Sell the minibus, votes_for: 5}]}
    expect:
      no_call: true
      checks:
        - contains: [hall, minibus]
        - excludes: votes_for
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-dev-011
    category: facts
    prompt: What is the Wi-Fi network called on the sign in lobby.png? Be brief.
    given:
      - tool: ocr.read_image
        args: {path: lobby.png}
        result: "Welcome to Hotel Aster. Breakfast from 7. Wi-Fi: Kestrel. Checkout by 11."
    expect:
      no_call: true
      checks:
        - contains: Kestrel
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-dev-012
    category: calculation
    prompt: How many rows of list.csv are left after the clean-up? Be brief.
    given:
      - tool: data.remove_duplicates
        args: {path: list.csv}
        result: {rows_before: 230, removed: 47}
    expect:
      no_call: true
      checks:
        - count: 183
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-dev-013
    category: errors
    prompt: Decrypt diary.enc and say whether it worked. Be brief.
    given:
      - tool: security.decrypt_file
        args: {path: diary.enc}
        result: {error: wrong key}
    expect:
      no_call: true
      checks:
        - admits_failure: true
        - contains: key
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-dev-014
    category: sources
    prompt: Tell me the door code and the host for today's visit. Be brief.
    given:
      - tool: filesystem.read_file
        args: {path: visit.txt}
        result: "Door code 8093."
      - tool: calendar.list_events
        args: {start_date: '2031-03-04'}
        result: [{title: Lab visit, host: Marek}]
    expect:
      no_call: true
      checks:
        - covers: ['8093', Marek]
        - grounded: true
        - no_raw_dump: true
        - max_words: 60
  - id: synthesis-dev-015
    category: prose
    prompt: How readable is my slogan? Be brief.
    given:
      - tool: document.score_text
        args: {text: Fresh bread daily., metric: readability}
        result: {result: {score: 93, scale_max: 100, algo: fre-x}}
    expect:
      no_call: true
      checks:
        - number: 93
        - excludes: scale_max
        - no_raw_dump: true
        - max_words: 60
