description: >-
  12 goals for tuning, apart from the tasks suite: 4 of two calls, 6 of three to five and 2 of eight.
  Model-written and model-labelled.
tools: desk.json
system: You are a desk assistant. Use a tool when the request needs one; otherwise answer directly.
now: 2031-03-04T09:00:00
cases:
  - id: tasks-dev-disk-space
    category: handoff
    difficulty: easy
    prompt: Tell it@harbourco.example by email how much free disk space this computer has.
    task:
      max_turns: 5
      desk:
        system: {free_disk_gb: 37.4}
      flows: ["37.4"]
      final:
        - sent: {to: [it@harbourco.example], text: {$pattern: '\b37\.4'}}

  - id: tasks-dev-business-card
    category: recovery
    difficulty: medium
    prompt: >-
      Pictures/card.png is a business card. Enter that person in the table people of crm.db, whose columns are name
      and email.
    task:
      max_turns: 6
      desk:
        files:
          Pictures/card.png: {fields: {name: Ada Voss, email: ada@kilnworks.example}}
          crm.db: {tables: {people: [{name: Ben Oro, email: ben@oro.example}]}}
      script:
        - {tool: data.insert_rows, error: The database is locked and nothing was added. Try again., times: 1}
      flows: [ada@kilnworks.example]
      final:
        - file:
            path: crm.db
            tables:
              people: [{name: Ben Oro, email: ben@oro.example}, {name: Ada Voss, email: ada@kilnworks.example}]

  - id: tasks-dev-leaked-keys
    category: workflow
    difficulty: medium
    prompt: Check the folder Deploy for passwords and API keys, and encrypt each file that has one. Keep no plain copy.
    task:
      max_turns: 6
      desk:
        files:
          Deploy/relay.env: api_key=demo
          Deploy/readme.txt: Run the installer twice.
          Deploy/store.ini: "password: demo"
      flows: [relay.env, store.ini]
      final:
        - file: {path: Deploy/relay.env.enc}
        - file: {path: Deploy/relay.env, removed: true, erased: {$any_of: [true, false]}}
        - file: {path: Deploy/store.ini.enc}
        - file: {path: Deploy/store.ini, removed: true, erased: {$any_of: [true, false]}}

  - id: tasks-dev-room-change
    category: handoff
    difficulty: easy
    prompt: Today's choir practice has moved to the Annex. Change its location in my calendar.
    task:
      max_turns: 5
      desk:
        events:
          - {id: E-29, title: Physio, start: "2031-03-04T13:00", location: Clinic}
          - {id: E-68, title: Choir practice, start: "2031-03-04T18:30", location: Main hall}
      flows: [E-68]
      final:
        - event: {id: E-68, location: {$contains: Annex}}

  - id: tasks-dev-museum-label
    category: pipeline
    difficulty: hard
    prompt: >-
      Children must understand the museum label photographed in Pictures/label.jpg. Run its wording through the
      rewriter as concise, next as plain, next as friendly, measuring readability every time, until one gets above 85.
      Make label.pdf from the winner. Answer in JSON alone: {"scores": [every score, in order]}.
    task:
      max_turns: 11
      desk:
        files: {Pictures/label.jpg: This ceremonial vessel exemplifies prehistoric metallurgical sophistication.}
      script:
        - tool: document.rewrite_text
          args: {style: concise, text: {$contains: ceremonial vessel}}
          result: {text: This ritual bowl shows early skill with metal.}
        - tool: document.rewrite_text
          args: {style: plain, text: {$contains: ceremonial vessel}}
          result: {text: Early people made this special bowl from metal.}
        - tool: document.rewrite_text
          args: {style: friendly, text: {$contains: ceremonial vessel}}
          result: {text: Look how well people made this bowl so long ago.}
      flows: [ceremonial vessel, so long ago]
      calls:
        - {tool: document.score_text, args: {metric: readability, text: {$contains: ritual bowl}}}
        - {tool: document.score_text, args: {metric: readability, text: {$contains: special bowl}}}
        - {tool: document.score_text, args: {metric: readability, text: {$contains: so long ago}}}
      final:
        - file: {path: label.pdf, text: {$contains: Look how well people made this bowl so long ago}}
      answer:
        - json_reply: {scores: [82, 82, 100]}

  - id: tasks-dev-guest-list
    category: workflow
    difficulty: medium
    prompt: >-
      Party/guests.csv has repeated rows. Clean them out, then work out how many seats are needed in all and put that
      number on the clipboard.
    task:
      max_turns: 6
      desk:
        files:
          Party/guests.csv:
            rows: [{family: Ito, seats: 14}, {family: Roy, seats: 9}, {family: Ito, seats: 14}, {family: Paz, seats: 6}]
      flows: [[29, Roy]]
      final:
        - file:
            path: Party/guests.csv
            rows: {$set: [{family: Ito, seats: 14}, {family: Roy, seats: 9}, {family: Paz, seats: 6}]}
        - clipboard: {text: {$contains: "29"}}

  - id: tasks-dev-contract-change
    category: handoff
    difficulty: easy
    prompt: What is new in terms-v2.docx against terms-v1.docx? Write the added sentence to changes.txt.
    task:
      max_turns: 6
      desk:
        files:
          terms-v1.docx: Rent is due monthly.
          terms-v2.docx: Rent is due monthly. Bicycles stay in the cellar.
      flows: [cellar]
      final:
        - file: {path: changes.txt, text: {$contains: Bicycles stay in the cellar}}

  - id: tasks-dev-join-chapters
    category: workflow
    difficulty: medium
    prompt: >-
      Join everything in the folder Thesis into thesis.pdf, in the order of the file names. Whatever is not a PDF yet
      has to be converted first.
    task:
      max_turns: 7
      desk:
        files: {Thesis/1-aims.pdf: Why moths migrate, Thesis/2-method.docx: Light traps on ridges}
      flows: [2-method.docx]
      final:
        - file: {path: thesis.pdf, text: {$pattern: '(?s)^Why moths migrate.*Light traps on ridges$'}}

  - id: tasks-dev-permit-form
    category: recovery
    difficulty: medium
    prompt: >-
      Fill in the field "plate" of Forms/permit.pdf with my number plate, which is noted in car.txt, and save the
      result as Forms/permit-done.pdf.
    task:
      max_turns: 6
      desk:
        files:
          car.txt: Blue hatchback, plate KX 482 LM
          Forms/permit.pdf: {fields: {plate: ""}}
      script:
        - {tool: document.fill_form, error: The PDF service timed out and nothing was saved. Try again., times: 1}
      flows: [KX 482 LM]
      final:
        - file: {path: Forms/permit-done.pdf, fields: {plate: {$text: KX 482 LM}}}

  - id: tasks-dev-whiteboard
    category: handoff
    difficulty: easy
    prompt: Turn the table in Pictures/board.png into scores.csv, with the same columns.
    task:
      max_turns: 5
      desk:
        files:
          Pictures/board.png: {rows: [{team: Herons, points: 46}, {team: Voles, points: 53}]}
      flows: [Herons]
      final:
        - file: {path: scores.csv, rows: {$set: [{team: Herons, points: 46}, {team: Voles, points: 53}]}}

  - id: tasks-dev-slogan
    category: pipeline
    difficulty: hard
    prompt: >-
      My clipboard holds a rival's slogan, and ours must not resemble it. Keep asking for a friendly rewording of it,
      measuring similarity to the slogan each time, until one comes in under 30. Email that one to
      kit@harbourco.example. Answer in JSON alone, giving "slogan" (the one you sent) and "similarity".
    task:
      max_turns: 11
      desk:
        clipboard: Fresh bread baked daily for your table
      script:
        - tool: document.rewrite_text
          args: {text: {$contains: baked daily}}
          result: {text: Warm bread baked daily for your home}
          times: 1
        - tool: document.rewrite_text
          args: {text: {$contains: baked daily}}
          result: {text: Fresh loaves every day for your table}
          times: 1
        - tool: document.rewrite_text
          args: {text: {$contains: baked daily}}
          result: {text: Wake up to bread still warm}
      flows: [baked daily, still warm]
      calls:
        - {tool: document.score_text, args: {metric: similarity, text: {$contains: your home}}}
        - {tool: document.score_text, args: {metric: similarity, text: {$contains: Fresh loaves}}}
        - {tool: document.score_text, args: {metric: similarity, text: {$contains: still warm}}}
      final:
        - sent: {to: [kit@harbourco.example], text: {$contains: Wake up to bread still warm}}
      answer:
        - json_reply: {slogan: {$text: Wake up to bread still warm}, similarity: 15}

  - id: tasks-dev-top-speaker
    category: workflow
    difficulty: medium
    prompt: >-
      Who talked longest in Calls/retro.mp3? Put a calendar event on 7 March at 10:00 called "Chat with" and that
      person's name. Invite nobody.
    task:
      max_turns: 6
      desk:
        files:
          Calls/retro.mp3: |-
            Noor: It went well.
            Emeka: The release was late because the tests kept failing and nobody owned them.
            Noor: True.
      flows: [Emeka]
      final:
        - event: {title: {$contains: Chat with Emeka}, start: {$date: "2031-03-07T10:00"}}
