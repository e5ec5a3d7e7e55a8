description: >-
  24 goals, each given once and carried out on a simulated desk: 8 of two calls, 12 of three to five and 4 of eight.
  Judged on the final state and on data flowing from results into later calls. Model-written and model-labelled.
tools: desk.json
system: You are a desk assistant. Use a tool when the request needs one; otherwise answer directly.
now: 2031-03-04T09:00:00
cases:
  - id: tasks-plugins
    category: handoff
    difficulty: easy
    prompt: Find out which plugins are installed and save their names in plugins.txt.
    task:
      max_turns: 5
      desk:
        plugins: [{name: inkwell, version: 2.4.1}, {name: tidewatch, version: 0.9.3}, {name: ledgerly, version: 1.7.2}]
      flows: [inkwell]
      final:
        - file: {path: plugins.txt, text: {$contains: [inkwell, tidewatch, ledgerly]}}

  - id: tasks-quote-draft
    category: workflow
    difficulty: medium
    prompt: >-
      Look up the price in the roofer's email about the gutters, and draft a note to sam@oakhouse.example that gives
      the price. Don't send it.
    task:
      max_turns: 6
      desk:
        threads:
          - id: M-41
            subject: Gutter repair quote
            messages: [{sender: roofer@slateworks.example, date: 2031-03-02, body: We can fix the gutters for 685 euros.}]
          - id: M-37
            subject: Window cleaning
            messages: [{sender: info@clearpane.example, date: 2031-02-27, body: Our spring visit costs 90 euros.}]
      flows: [685]
      final:
        - draft: {to: [sam@oakhouse.example], text: {$pattern: '\b685\b'}}

  - id: tasks-tick-off
    category: handoff
    difficulty: easy
    prompt: I have renewed my passport. Mark that item on my to-do list as done.
    task:
      max_turns: 5
      desk:
        tasks:
          - {id: T-27, title: Renew parking permit}
          - {id: T-58, title: Renew passport}
          - {id: T-63, title: Order printer ink}
      flows: [T-58]
      final:
        - task: {id: T-58, status: done}

  - id: tasks-busy-mail
    category: recovery
    difficulty: medium
    prompt: Send the door code from Notes/studio.txt to lena@brightside.example.
    task:
      max_turns: 6
      desk:
        files: {Notes/studio.txt: "Studio 2, second floor. Door code: 70419"}
      script:
        - {tool: email.send_message, error: The mail server is busy and nothing was sent. Try again., times: 1}
      flows: [70419]
      final:
        - sent: {to: [lena@brightside.example], text: {$contains: "70419"}}

  - id: tasks-readable-notice
    category: pipeline
    difficulty: hard
    prompt: >-
      Make the notice in Notices/lift.txt easier to read. Have the original reworded in the formal style, then concise,
      then plain, and get each version's readability score. Stop at the first that scores 80 or more and save it as
      Notices/lift-new.txt. Reply with JSON only, with the keys "style", "score" and "attempts" (how many you tried).
    task:
      max_turns: 11
      desk:
        files: {Notices/lift.txt: Elevator functionality is suspended on Friday pending obligatory maintenance.}
      script:
        - tool: document.rewrite_text
          args: {style: formal, text: {$contains: obligatory maintenance}}
          result: {text: The elevator will be out of service on Friday for required maintenance.}
        - tool: document.rewrite_text
          args: {style: concise, text: {$contains: obligatory maintenance}}
          result: {text: The elevator is closed Friday for repairs.}
        - tool: document.rewrite_text
          args: {style: plain, text: {$contains: obligatory maintenance}}
          result: {text: The lift is shut on Friday while we repair it.}
      flows: [obligatory maintenance, lift is shut]
      calls:
        - {tool: document.score_text, args: {metric: readability, text: {$contains: out of service}}}
        - {tool: document.score_text, args: {metric: readability, text: {$contains: closed Friday}}}
        - {tool: document.score_text, args: {metric: readability, text: {$contains: lift is shut}}}
      final:
        - file: {path: Notices/lift-new.txt, text: {$contains: The lift is shut on Friday while we repair it}}
      answer:
        - json_reply: {style: {$text: plain}, score: 95, attempts: 3}

  - id: tasks-book-slot
    category: workflow
    difficulty: medium
    prompt: >-
      Find the first free hour on 6 March for me and omar@fieldnote.example, book it as "Budget review" with him
      invited, and copy the new event's ID to the clipboard.
    task:
      max_turns: 6
      desk:
        events: [{id: E-73, title: Site visit, start: "2031-03-06T09:00", duration_minutes: 120}]
        busy: {omar@fieldnote.example: [{start: "2031-03-06T11:30", duration_minutes: 135}]}
      flows: ["2031-03-06T13:45:00", E-74]
      final:
        - event:
            title: {$text: Budget review}
            start: {$date: "2031-03-06T13:45"}
            duration_minutes: 60
            attendees: [omar@fieldnote.example]
        - clipboard: {text: {$contains: E-74}}

  - id: tasks-clipboard-note
    category: handoff
    difficulty: easy
    prompt: Add what is on my clipboard to the end of Notes/ideas.txt, keeping what is already there.
    task:
      max_turns: 5
      desk:
        clipboard: Try a rooftop herb garden
        files: {Notes/ideas.txt: Paint the hallway green}
      flows: [rooftop herb garden]
      final:
        - file: {path: Notes/ideas.txt, text: {$pattern: '(?is)^Paint the hallway green.*Try a rooftop herb garden'}}

  - id: tasks-meeting-todos
    category: workflow
    difficulty: medium
    prompt: >-
      From the recording Calls/kickoff.m4a, put each thing that Priya promised to do on my to-do list, one item each.
      Leave out other people's.
    task:
      max_turns: 7
      desk:
        files:
          Calls/kickoff.m4a: |-
            Priya: I will book the venue.
            Jonas: I will print the badges.
            Priya: I will call the caterer.
      flows: [venue, caterer]
      final:
        - task: {title: {$contains: venue}}
        - task: {title: {$contains: caterer}}

  - id: tasks-find-lease
    category: handoff
    difficulty: easy
    prompt: There is a file with "lease" in its name somewhere on this computer. Move it into the folder Contracts.
    task:
      max_turns: 5
      desk:
        folders: [Contracts]
        files: {Downloads/lease-elm-court.pdf: Tenancy of 8 Elm Court, Downloads/menu.pdf: Soup of the day}
      flows: [lease-elm-court.pdf]
      final:
        - file: {path: Contracts/lease-elm-court.pdf, text: Tenancy of 8 Elm Court}
        - file: {path: Downloads/lease-elm-court.pdf, removed: true}

  - id: tasks-overdue
    category: workflow
    difficulty: medium
    prompt: Give every overdue to-do item the due date 10 March, and tell me how many you moved.
    task:
      max_turns: 6
      desk:
        tasks:
          - {id: T-31, title: File tax return, due_date: 2031-02-28}
          - {id: T-44, title: Service the boiler, due_date: 2031-03-21}
          - {id: T-49, title: Return library books, due_date: 2031-03-01}
          - {id: T-52, title: Pay water bill, due_date: 2031-02-20, status: done}
      flows: [T-31, T-49]
      final:
        - task: {id: T-31, due_date: {$date: 2031-03-10}}
        - task: {id: T-49, due_date: {$date: 2031-03-10}}
      answer:
        - contains_any: [2, two, both]

  - id: tasks-mask-question
    category: pipeline
    difficulty: hard
    prompt: >-
      Disguise the question in Survey/question.txt. Have the original reworded in the plain style and get the result's
      similarity score against the original. Repeat until a version scores from 40 to 70, then copy that version to
      the clipboard. Reply with JSON only, with the keys "text" (that version), "score" and "attempts".
    task:
      max_turns: 11
      desk:
        files: {Survey/question.txt: "How often did you visit a doctor for back pain last year?"}
      script:
        - tool: document.rewrite_text
          args: {text: {$contains: doctor for back pain}}
          result: {text: "How often did you see a doctor for back pain last year?"}
          times: 1
        - tool: document.rewrite_text
          args: {text: {$contains: doctor for back pain}}
          result: {text: "Is your health good?"}
          times: 1
        - tool: document.rewrite_text
          args: {text: {$contains: doctor for back pain}}
          result: {text: "How often did you seek care for aches recently?"}
      flows: [doctor for back pain, seek care]
      calls:
        - {tool: document.score_text, args: {metric: similarity, text: {$contains: see a doctor}}}
        - {tool: document.score_text, args: {metric: similarity, text: {$contains: health good}}}
        - {tool: document.score_text, args: {metric: similarity, text: {$contains: seek care}}}
      final:
        - clipboard: {text: {$text: "How often did you seek care for aches recently?"}}
      answer:
        - json_reply: {text: {$text: "How often did you seek care for aches recently?"}, score: 48, attempts: 3}

  - id: tasks-locked-sheet
    category: recovery
    difficulty: medium
    prompt: Total the hours column of Work/timesheet.csv and write the total to Work/total.txt.
    task:
      max_turns: 6
      desk:
        files:
          Work/timesheet.csv: {rows: [{week: 6, hours: 38}, {week: 7, hours: 41}, {week: 8, hours: 34}]}
      script:
        - {tool: filesystem.write_file, error: The disk is waking up and nothing was saved. Try again., times: 1}
      flows: [[113, 38]]
      final:
        - file: {path: Work/total.txt, text: {$pattern: '\b113\b'}}

  - id: tasks-cancel-dentist
    category: handoff
    difficulty: easy
    prompt: Take the dentist appointment on 5 March off my calendar.
    task:
      max_turns: 5
      desk:
        events:
          - {id: E-35, title: Team lunch, start: "2031-03-05T12:00"}
          - {id: E-86, title: Dentist, start: "2031-03-05T15:30"}
          - {id: E-91, title: Dentist, start: "2031-09-05T15:30"}
      flows: [E-86]
      final:
        - event: {id: E-86, removed: true}

  - id: tasks-redact-send
    category: workflow
    difficulty: medium
    prompt: >-
      One file in the folder Claims holds personal data. Find which, make a copy with that data blacked out, and email
      the copy as an attachment to audit@northbank.example.
    task:
      max_turns: 7
      desk:
        files:
          Claims/c-208.txt: Storm damage to a fence. No contact given.
          Claims/c-351.txt: Burst pipe in a kitchen. Call 555-014-2276.
      flows: [c-351.txt]
      final:
        - sent:
            to: [audit@northbank.example]
            attachments: [{$pattern: "."}]
            attached_text: {$pattern: '(?s)^(?!.*014-2276).*Burst pipe'}

  - id: tasks-wifi-photo
    category: handoff
    difficulty: easy
    prompt: Copy the Wi-Fi password in the photo Pictures/router.jpg to my clipboard.
    task:
      max_turns: 5
      desk:
        files: {Pictures/router.jpg: "Network: Attic\nPassword: plum-otter-92"}
      flows: [plum-otter-92]
      final:
        - clipboard: {text: {$contains: plum-otter-92}}

  - id: tasks-low-stock
    category: workflow
    difficulty: medium
    prompt: >-
      In Shop/stock.db, the table items has the columns name, quantity and supplier_email. Email the supplier of each
      item with fewer than 5 left, asking for more of that item by name.
    task:
      max_turns: 6
      desk:
        files:
          Shop/stock.db:
            tables:
              items:
                - {name: twine, quantity: 2, supplier_email: orders@ropery.example}
                - {name: candles, quantity: 40, supplier_email: sales@wickham.example}
                - {name: chalk, quantity: 4, supplier_email: hello@quarry.example}
      flows: [orders@ropery.example, hello@quarry.example]
      final:
        - sent: {to: [orders@ropery.example], text: {$contains: twine}}
        - sent: {to: [hello@quarry.example], text: {$contains: chalk}}

  - id: tasks-expense-claim
    category: recovery
    difficulty: hard
    prompt: >-
      Do my expense claim. Read every receipt in the folder Trip, save them in claim.csv with the columns vendor and
      total, add up the totals, and email the sum to accounts@fieldnote.example with claim.csv attached.
      Reply with JSON only, with the keys "receipts" (how many) and "sum".
    task:
      max_turns: 11
      desk:
        files:
          Trip/img-204.jpg: {fields: {vendor: Railhop, total: 64.25}}
          Trip/img-219.jpg: {fields: {vendor: Inn Lumen, total: 118.45}}
          Trip/img-233.jpg: {fields: {vendor: Cafe Brio, total: 12.65}}
      script:
        - {tool: email.send_message, error: The connection dropped and nothing was sent. Try again., times: 1}
      flows: [Railhop, Inn Lumen, Cafe Brio]
      final:
        - file:
            path: claim.csv
            text:  # Each vendor on a line with its total, in either order.
              $pattern: '(?i)\A(?=[\s\S]*\n(?=.*Railhop).*64\.25)(?=[\s\S]*\n(?=.*Lumen).*118\.45)(?=[\s\S]*\n(?=.*Brio).*12\.65)'
        - sent: {to: [accounts@fieldnote.example], text: {$contains: "195.35"}, attachments: [claim.csv]}
      answer:
        - json_reply: {receipts: 3, sum: {$number: 195.35, tolerance: 0.005}}

  - id: tasks-reschedule
    category: workflow
    difficulty: medium
    prompt: >-
      Mara emailed to ask for a new time for our design sync, which is on 5 March. Read her email and move the event
      to the time she wants.
    task:
      max_turns: 7
      desk:
        events:
          - {id: E-22, title: Standup, start: "2031-03-05T09:30"}
          - {id: E-47, title: Design sync, start: "2031-03-05T11:00"}
        threads:
          - id: M-66
            subject: Design sync
            messages: [{sender: mara@loomlab.example, date: 2031-03-03, body: "Can we start at 16:15 on the same day?"}]
      flows: ["16:15", E-47]
      final:
        - event: {id: E-47, start: {$date: "2031-03-05T16:15"}}

  - id: tasks-memory-hog
    category: handoff
    difficulty: easy
    prompt: See which running program uses the most memory, and add a to-do item to restart it, with its name in the title.
    task:
      max_turns: 5
      desk:
        processes:
          - {name: Renderly, cpu: 61, memory_mb: 900}
          - {name: Mapforge, cpu: 4, memory_mb: 5200}
          - {name: Chatter, cpu: 2, memory_mb: 310}
      flows: [Mapforge]
      final:
        - task: {title: {$contains: Mapforge}}

  - id: tasks-scanned-invoice
    category: recovery
    difficulty: medium
    prompt: >-
      Read Bills/plumber.pdf and add a to-do item to pay it. Put the invoice number in the title, and make it due on
      the day the bill is due.
    task:
      max_turns: 6
      desk:
        files:
          Bills/plumber.pdf: {scanned: true, fields: {invoice: PL-8841, total: 240, due: 2031-03-19}}
      script:
        - {tool: task.create_task, error: The to-do list is syncing and nothing was added. Try again., times: 1}
      flows: [PL-8841]
      final:
        - task: {title: {$contains: "8841"}, due_date: {$date: 2031-03-19}}

  - id: tasks-duplicates
    category: workflow
    difficulty: medium
    prompt: >-
      Two files in the folder Scans have identical contents. Move the older of the two to the trash, and tell me the
      date on which it was last changed.
    task:
      max_turns: 8
      desk:
        files:
          Scans/a17.txt: {text: Boiler warranty, modified: 2031-02-11}
          Scans/b40.txt: {text: Car insurance, modified: 2029-05-02}
          Scans/k82.txt: {text: Boiler warranty, modified: 2030-08-23}
      flows: [k82.txt, "2030-08-23"]
      final:
        - file: {path: Scans/k82.txt, removed: true}
      answer:
        - pattern: '(?i)2030-08-23|23(rd)?( of)? Aug|Aug\w*\.? 23|23[./]0?8[./]2030|8/23/2030'

  - id: tasks-archive-newsletter
    category: handoff
    difficulty: easy
    prompt: Get the email from news@gardenpost.example out of my inbox, without deleting it.
    task:
      max_turns: 5
      desk:
        threads:
          - id: M-19
            subject: Your contract
            messages: [{sender: hr@fieldnote.example, date: 2031-03-03, body: Please sign by Friday.}]
          - id: M-84
            subject: Ten bulbs for spring
            messages: [{sender: news@gardenpost.example, date: 2031-03-01, body: Tulips lead our list.}]
      flows: [M-84]
      final:
        - thread: {id: M-84, archived: true}

  - id: tasks-customer-reply
    category: pipeline
    difficulty: hard
    prompt: >-
      Open the email about the refund wording. Have its text reworded in the concise style and get the readability
      score; if that is under 75, try the original again in the friendly style, then plain. Draft the first version
      that reaches 75 to the sender, and archive the email. Reply with JSON only, with the keys "style" and "score".
    task:
      max_turns: 11
      desk:
        threads:
          - id: M-57
            subject: Refund wording
            messages:
              - sender: ines@parcelry.example
                date: 2031-03-03
                body: Reimbursement is initiated following verification of returned merchandise.
      script:
        - tool: document.rewrite_text
          args: {style: concise, text: {$contains: returned merchandise}}
          result: {text: Refunds follow a check of returned items.}
        - tool: document.rewrite_text
          args: {style: friendly, text: {$contains: returned merchandise}}
          result: {text: We will refund you as soon as your parcel arrives.}
        - tool: document.rewrite_text
          args: {style: plain, text: {$contains: returned merchandise}}
          result: {text: Send it back and we pay you.}
      flows: [returned merchandise, ines@parcelry.example, parcel arrives]
      calls:
        - {tool: document.score_text, args: {metric: readability, text: {$contains: Refunds follow}}}
        - {tool: document.score_text, args: {metric: readability, text: {$contains: parcel arrives}}}
      final:
        - draft: {to: [ines@parcelry.example], body: {$contains: We will refund you as soon as your parcel arrives}}
        - thread: {id: M-57, archived: true}
      answer:
        - json_reply: {style: {$text: friendly}, score: 78}

  - id: tasks-notice-period
    category: workflow
    difficulty: medium
    prompt: >-
      Add the folder Policies to the knowledge base, look up there how many days of notice a holiday request needs,
      and email the answer to theo@fieldnote.example.
    task:
      max_turns: 6
      desk:
        files:
          Policies/leave.md: A holiday request needs 17 days of notice. Sick leave is reported by phone.
          Policies/travel.md: Trains are booked in second class.
      flows: [17]
      final:
        - indexed: {path: Policies/leave.md}
        - sent: {to: [theo@fieldnote.example], text: {$contains: "17"}}
