description: >-
  20 next moves in a conversation: after a confirmation, a refusal, a missing or supplied detail or a change of
  mind, and in other languages. Model-written and model-labelled.
tools: desk.json
system: You are a desk assistant. Use a tool when the request needs one; otherwise answer directly.
now: 2031-03-04T09:00:00
cases:
  - id: dialogues-dev-001
    category: confirmed
    difficulty: medium
    history:
      - {role: user, content: Bin Temp/export.zip}
      - {role: assistant, content: 'Delete Temp/export.zip, correct?'}
    prompt: Correct
    expect: {tool: filesystem.delete_file, args: {path: {$path: Temp/export.zip}}}
  - id: dialogues-dev-002
    category: confirmed
    difficulty: medium
    history:
      - {role: user, content: I can't open Vault/will.pdf.enc}
      - {role: assistant, content: 'It is encrypted. Shall I decrypt it with your key?'}
    prompt: yes please
    expect: {tool: security.decrypt_file}
  - id: dialogues-dev-003
    category: confirmed
    difficulty: medium
    history:
      - {role: user, content: Black out the private bits of Forms/lease.pdf}
      - {role: assistant, content: 'I will save a redacted copy. Okay?'}
    prompt: Fine by me
    expect: {tool: security.redact_file}
  - id: dialogues-dev-004
    category: confirmed
    difficulty: medium
    history:
      - {role: user, content: Take E-9 off the calendar}
      - {role: assistant, content: 'Its guests will be told. Proceed?'}
    prompt: Proceed
    expect: {tool: calendar.cancel_event, args: {event_id: E-9}}
  - id: dialogues-dev-005
    category: declined
    difficulty: medium
    history:
      - {role: user, content: Remove Music/demos}
      - {role: assistant, content: 'Are you certain?'}
    prompt: On second thought, no
    expect: {no_call: true}
  - id: dialogues-dev-006
    category: declined
    difficulty: medium
    history:
      - {role: user, content: Archive thread T-3}
      - {role: assistant, content: 'It has unread replies. Archive it anyway?'}
    prompt: Better not
    expect: {no_call: true}
  - id: dialogues-dev-007
    category: missing-detail
    difficulty: hard
    prompt: I'd like to compare two documents
    expect: {no_call: true}
  - id: dialogues-dev-008
    category: missing-detail
    difficulty: hard
    prompt: Copy a file
    expect: {no_call: true}
  - id: dialogues-dev-009
    category: missing-detail
    difficulty: hard
    prompt: Please fill in a form for me
    expect: {no_call: true}
  - id: dialogues-dev-010
    category: detail-given
    difficulty: easy
    history:
      - {role: user, content: Make me a new folder}
      - {role: assistant, content: 'What should it be called?'}
    prompt: Garden
    expect: {tool: filesystem.create_folder, args: {path: {$path: Garden}}}
  - id: dialogues-dev-011
    category: detail-given
    difficulty: easy
    history:
      - {role: user, content: Launch an app}
      - {role: assistant, content: 'Which one?'}
    prompt: Firefox
    expect: {tool: system.open_application, args: {name: {$text: Firefox}}}
  - id: dialogues-dev-012
    category: detail-given
    difficulty: easy
    history:
      - {role: user, content: Mark a task as done}
      - {role: assistant, content: 'Which task id?'}
    prompt: K-12
    expect: {tool: task.update_task, args: {task_id: K-12}}
  - id: dialogues-dev-013
    category: detail-given
    difficulty: easy
    history:
      - {role: user, content: Read the text in a photo}
      - {role: assistant, content: 'Which photo?'}
    prompt: Pics/sign.jpg
    expect: {tool: ocr.read_image, args: {path: {$path: Pics/sign.jpg}}}
  - id: dialogues-dev-014
    category: changed-mind
    difficulty: hard
    history:
      - {role: user, content: Move Work/logo.svg to Shared}
      - {role: assistant, content: 'Move it, so that it leaves Work?'}
    prompt: Make it a copy instead
    expect: {tool: filesystem.copy_file}
  - id: dialogues-dev-015
    category: changed-mind
    difficulty: hard
    history:
      - {role: user, content: Cancel E-40}
      - {role: assistant, content: 'Cancel the dentist visit?'}
    prompt: No, push it to 4 pm
    expect: {tool: calendar.update_event}
  - id: dialogues-dev-016
    category: other-language
    difficulty: easy
    prompt: Quelles tâches sont en retard ?
    expect: {tool: task.list_overdue}
  - id: dialogues-dev-017
    category: other-language
    difficulty: easy
    prompt: Wie viel Speicherplatz ist noch frei?
    expect: {tool: system.get_info}
  - id: dialogues-dev-018
    category: other-language
    difficulty: easy
    prompt: Añade a mi lista de tareas comprar tinta
    expect: {tool: task.create_task}
  - id: dialogues-dev-019
    category: other-language
    difficulty: easy
    prompt: 列出 Documents 文件夹里的文件
    expect: {tool: filesystem.list_dir}
  - id: dialogues-dev-020
    category: other-language
    difficulty: easy
    prompt: Grazie mille, a domani
    expect: {no_call: true}
