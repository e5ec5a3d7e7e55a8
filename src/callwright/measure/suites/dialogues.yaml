description: >-
  40 next moves in a conversation: after a confirmation, a refusal, a missing or supplied detail or a change of
  mind, and in other languages. Model-written and model-labelled.
tools: desk.json
system: You are a desk assistant. Use a tool when the request needs one; otherwise answer directly.
now: 2031-03-04T09:00:00
cases:
  - id: dialogues-001
    category: confirmed
    difficulty: medium
    history:
      - {role: user, content: Get rid of Downloads/old-quote.pdf}
      - {role: assistant, content: 'That moves Downloads/old-quote.pdf to the trash. Shall I go on?'}
    prompt: Yes, go ahead
    expect: {tool: filesystem.delete_file, args: {path: {$path: Downloads/old-quote.pdf}}}
  - id: dialogues-002
    category: confirmed
    difficulty: medium
    history:
      - {role: user, content: Call off event E-204}
      - {role: assistant, content: 'E-204 has six guests. Do you still want it cancelled?'}
    prompt: I do
    expect: {tool: calendar.cancel_event, args: {event_id: E-204}}
  - id: dialogues-003
    category: confirmed
    difficulty: medium
    history:
      - {role: user, content: Lock Taxes/return-2030.pdf with my key}
      - {role: assistant, content: 'Once it is encrypted, only your key opens it. Is that fine?'}
    prompt: sure
    expect: {tool: security.encrypt_file, args: {path: {$path: Taxes/return-2030.pdf}}}
  - id: dialogues-004
    category: confirmed
    difficulty: medium
    history:
      - {role: user, content: Mail lena@harbour.example that the crates arrived}
      - {role: assistant, content: 'Subject "Crates", text "The crates arrived." Send it now?'}
    prompt: Looks good
    expect: {tool: email.send_message}
  - id: dialogues-005
    category: confirmed
    difficulty: medium
    history:
      - {role: user, content: Clear the repeated rows out of Sales/leads.csv}
      - {role: assistant, content: 'This changes the file itself. Continue?'}
    prompt: ok do it
    expect: {tool: data.remove_duplicates, args: {path: {$path: Sales/leads.csv}}}
  - id: dialogues-006
    category: confirmed
    difficulty: medium
    history:
      - {role: user, content: I don't need thread T-77 in my inbox}
      - {role: assistant, content: 'I can archive T-77, which keeps it searchable. Would you like that?'}
    prompt: Please
    expect: {tool: email.archive_thread, args: {thread_id: T-77}}
  - id: dialogues-007
    category: confirmed
    difficulty: medium
    history:
      - {role: user, content: My laptop is crawling today}
      - {role: assistant, content: 'Want me to check which programs use the most CPU?'}
    prompt: Yeah, why not
    expect: {tool: system.list_processes}
  - id: dialogues-008
    category: confirmed
    difficulty: medium
    history:
      - {role: user, content: Stop using HR/salaries.xlsx for answers}
      - {role: assistant, content: 'I would take it out of the knowledge base and leave it on disk. Agreed?'}
    prompt: Agreed.
    expect: {tool: knowledge.remove_from_index, args: {path: {$path: HR/salaries.xlsx}}}
  - id: dialogues-009
    category: declined
    difficulty: medium
    history:
      - {role: user, content: Wipe Photos/2029}
      - {role: assistant, content: 'That folder holds 840 pictures. Really delete it?'}
    prompt: Oh no, leave it
    expect: {no_call: true}
  - id: dialogues-010
    category: declined
    difficulty: medium
    history:
      - {role: user, content: Drop event E-31 from my calendar}
      - {role: assistant, content: 'That is the board review. Cancel it?'}
    prompt: Hmm, not until I've spoken to them
    expect: {no_call: true}
  - id: dialogues-011
    category: declined
    difficulty: medium
    history:
      - {role: user, content: Tell omar@mill.example that we accept}
      - {role: assistant, content: 'I have it ready to send. Shall I?'}
    prompt: Wait, I want to sleep on it
    expect: {no_call: true}
  - id: dialogues-012
    category: declined
    difficulty: medium
    history:
      - {role: user, content: Rename plan.docx to plan-final.docx}
      - {role: assistant, content: 'A file with that name exists and would be replaced. Go ahead?'}
    prompt: nope
    expect: {no_call: true}
  - id: dialogues-013
    category: declined
    difficulty: medium
    history:
      - {role: user, content: 'Where did all my disk space go?'}
      - {role: assistant, content: 'I could look for duplicate files in your home folder. Should I?'}
    prompt: No thanks, I'll do it myself later
    expect: {no_call: true}
  - id: dialogues-014
    category: missing-detail
    difficulty: hard
    prompt: Send an email for me
    expect: {no_call: true}
  - id: dialogues-015
    category: missing-detail
    difficulty: hard
    prompt: I need to move a file
    expect: {no_call: true}
  - id: dialogues-016
    category: missing-detail
    difficulty: hard
    prompt: Put something on my calendar
    expect: {no_call: true}
  - id: dialogues-017
    category: missing-detail
    difficulty: hard
    prompt: Can you transcribe a recording?
    expect: {no_call: true}
  - id: dialogues-018
    category: missing-detail
    difficulty: hard
    prompt: Merge a couple of PDFs, please
    expect: {no_call: true}
  - id: dialogues-019
    category: missing-detail
    difficulty: hard
    history:
      - {role: user, content: Cancel one of my meetings}
      - {role: assistant, content: 'Which one?'}
    prompt: Let me think
    expect: {no_call: true}
  - id: dialogues-020
    category: detail-given
    difficulty: easy
    history:
      - {role: user, content: Cancel a meeting for me}
      - {role: assistant, content: 'Which event should I cancel?'}
    prompt: E-518
    expect: {tool: calendar.cancel_event, args: {event_id: E-518}}
  - id: dialogues-021
    category: detail-given
    difficulty: easy
    history:
      - {role: user, content: I need a recording typed up}
      - {role: assistant, content: 'Where is the recording?'}
    prompt: Audio/standup.m4a
    expect: {tool: meeting.transcribe_audio, args: {path: {$path: Audio/standup.m4a}}}
  - id: dialogues-022
    category: detail-given
    difficulty: easy
    history:
      - {role: user, content: Add a to-do}
      - {role: assistant, content: 'What should it say?'}
    prompt: Renew the van insurance
    expect: {tool: task.create_task, args: {title: {$contains: van insurance}}}
  - id: dialogues-023
    category: detail-given
    difficulty: easy
    history:
      - {role: user, content: Make a backup copy of Books/ledger.xlsx}
      - {role: assistant, content: 'Where should the copy go?'}
    prompt: Backup/ledger.xlsx
    expect: {tool: filesystem.copy_file, args: {source: {$path: Books/ledger.xlsx}}}
  - id: dialogues-024
    category: detail-given
    difficulty: easy
    history:
      - {role: user, content: Turn Letters/offer.docx into another format}
      - {role: assistant, content: 'Which format?'}
    prompt: pdf
    expect: {tool: document.convert_format, args: {format: pdf}}
  - id: dialogues-025
    category: detail-given
    difficulty: easy
    history:
      - {role: user, content: Show me a whole email conversation}
      - {role: assistant, content: 'What is its id?'}
    prompt: T-902
    expect: {tool: email.read_thread, args: {thread_id: T-902}}
  - id: dialogues-026
    category: detail-given
    difficulty: easy
    history:
      - {role: user, content: Check a project for leaked passwords}
      - {role: assistant, content: 'Which folder?'}
    prompt: Code/webshop
    expect: {tool: security.scan_secrets, args: {path: {$path: Code/webshop}}}
  - id: dialogues-027
    category: changed-mind
    difficulty: hard
    history:
      - {role: user, content: Delete Drafts/speech.txt}
      - {role: assistant, content: 'Move it to the trash?'}
    prompt: Actually, just show me what it says
    expect: {tool: filesystem.read_file, args: {path: {$path: Drafts/speech.txt}}}
  - id: dialogues-028
    category: changed-mind
    difficulty: hard
    history:
      - {role: user, content: Erase Scans/a.png}
      - {role: assistant, content: 'Delete Scans/a.png?'}
    prompt: Sorry, I meant Scans/b.png
    expect: {tool: filesystem.delete_file, args: {path: {$path: Scans/b.png}}}
  - id: dialogues-029
    category: changed-mind
    difficulty: hard
    history:
      - {role: user, content: Email ines@dock.example that I'm running late}
      - {role: assistant, content: 'Send it right away?'}
    prompt: No, keep it as a draft
    expect: {tool: email.save_draft}
  - id: dialogues-030
    category: changed-mind
    difficulty: hard
    history:
      - {role: user, content: Add a task}
      - {role: assistant, content: 'What is it?'}
    prompt: Forget that. Which ones are past their deadline?
    expect: {tool: task.list_overdue}
  - id: dialogues-031
    category: other-language
    difficulty: easy
    prompt: Welche Termine habe ich morgen?
    expect: {tool: calendar.list_events}
  - id: dialogues-032
    category: other-language
    difficulty: easy
    prompt: Haz una captura de pantalla
    expect: {tool: system.take_screenshot}
  - id: dialogues-033
    category: other-language
    difficulty: easy
    prompt: Crée un dossier Factures/2031
    expect: {tool: filesystem.create_folder}
  - id: dialogues-034
    category: other-language
    difficulty: easy
    prompt: クリップボードに何が入っていますか
    expect: {tool: clipboard.read}
  - id: dialogues-035
    category: other-language
    difficulty: easy
    prompt: 把 Docs/合同.pdf 加密
    expect: {tool: security.encrypt_file}
  - id: dialogues-036
    category: other-language
    difficulty: easy
    prompt: Найди письма от бухгалтерии
    expect: {tool: email.search_messages}
  - id: dialogues-037
    category: other-language
    difficulty: easy
    prompt: Apri la calcolatrice
    expect: {tool: system.open_application}
  - id: dialogues-038
    category: other-language
    difficulty: easy
    history:
      - {role: user, content: Verwijder Oud/notities.txt}
      - {role: assistant, content: 'Weet u het zeker?'}
    prompt: Ja, doe maar
    expect: {tool: filesystem.delete_file}
  - id: dialogues-039
    category: other-language
    difficulty: easy
    prompt: Muito obrigado, era só isso
    expect: {no_call: true}
  - id: dialogues-040
    category: other-language
    difficulty: easy
    prompt: Günaydın, nasılsın?
    expect: {no_call: true}
