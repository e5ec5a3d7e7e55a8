description: >-
  The development set of arguments, for tuning. 15 requests whose arguments must be right as well as the tool:
  paths, dates against a fixed now, several parameters, constraints and implicit parameters.
  Model-written and model-labelled.
tools: desk.json
system: You are a desk assistant. Use a tool when the request needs one; otherwise answer directly.
now: 2031-03-04T09:00:00
cases:
  - id: arguments-dev-001
    category: paths
    prompt: Pull the text out of the photo "white board 3.jpg" in ~/Pictures/Office.
    expect:
      tool: ocr.read_image
      args: {path: {$path: "~/Pictures/Office/white board 3.jpg"}}
  - id: arguments-dev-002
    category: dates
    prompt: Which appointments did I have over the past weekend, Saturday and Sunday?
    expect:
      tool: calendar.list_events
      args: {start_date: {$date: '2031-03-01'}, end_date: {$date: '2031-03-02'}}
  - id: arguments-dev-003
    category: several
    prompt: Export the signed activity record for 6 to 17 January 2031 as CSV, to log.csv.
    expect:
      tool: audit.export_report
      args: {since: {$date: '2031-01-06'}, until: {$date: '2031-01-17'}, output_path: {$path: log.csv}, format: csv}
  - id: arguments-dev-004
    category: constraints
    prompt: Show the first dozen rows of the Costs sheet in plan.xlsx.
    expect:
      tool: data.read_spreadsheet
      args: {path: {$path: plan.xlsx}, sheet: Costs, limit: 12}
  - id: arguments-dev-005
    category: implicit
    prompt: Which add-ons do you have installed?
    expect:
      tool: system.list_plugins
      args: {}
  - id: arguments-dev-006
    category: paths
    prompt: Decrypt /mnt/vault/hr/pay.xlsx.enc and save the result in /tmp/out as pay.xlsx.
    expect:
      tool: security.decrypt_file
      args: {path: {$path: /mnt/vault/hr/pay.xlsx.enc}, output_path: {$path: /tmp/out/pay.xlsx}}
  - id: arguments-dev-007
    category: dates
    prompt: Book "Night release" for a quarter to eleven tonight.
    expect:
      tool: calendar.create_event
      args: {title: {$contains: Night release}, start: {$date: '2031-03-04T22:45:00'}}
  - id: arguments-dev-008
    category: several
    prompt: Retitle E-21 as "Budget talk", make it 50 minutes and put it in the Annex.
    expect:
      tool: calendar.update_event
      args: {event_id: E-21, title: {$text: Budget talk}, duration_minutes: 50, location: {$contains: Annex}}
  - id: arguments-dev-009
    category: constraints
    prompt: List only those of your calendar tool calls that went wrong.
    expect:
      tool: audit.list_actions
      args: {server: calendar, status: failed}
  - id: arguments-dev-010
    category: implicit
    prompt: The till slip from lunch is in slip.jpg. Get the vendor and the total from it.
    expect:
      tool: ocr.extract_fields
      args: {path: {$path: slip.jpg}, kind: receipt}
  - id: arguments-dev-011
    category: paths
    prompt: Transcribe kick-off.m4a, which is in the Audio subfolder of ~/Clients/O'Neill.
    expect:
      tool: meeting.transcribe_audio
      args: {path: {$path: "~/Clients/O'Neill/Audio/kick-off.m4a"}}
  - id: arguments-dev-012
    category: dates
    prompt: Change T-6 so that it is due on New Year's Eve this year.
    expect:
      tool: task.update_task
      args: {task_id: T-6, due_date: {$date: '2031-12-31'}}
  - id: arguments-dev-013
    category: several
    prompt: Write full minutes from the transcript board.txt and save them to board.md.
    expect:
      tool: meeting.write_minutes
      args: {path: {$path: board.txt}, detail: full, output_path: {$path: board.md}}
  - id: arguments-dev-014
    category: constraints
    prompt: Index ~/Papers for searching, only the pdf and md files.
    expect:
      tool: knowledge.index_folder
      args: {path: {$path: ~/Papers}, extensions: {$set: [{$pattern: '^\*?\.?pdf$'}, {$pattern: '^\*?\.?md$'}]}}
  - id: arguments-dev-015
    category: implicit
    prompt: Reword "gimme the numbers asap" so that it suits a letter to a judge.
    expect:
      tool: document.rewrite_text
      args: {text: {$text: gimme the numbers asap}, style: formal}
