description: >-
  50 messages for which calling any of the 67 tools is wrong: small talk, questions about a tool's subject,
  things no tool can do, and requests to wait. Model-written and model-labelled.
tools: desk.json
system: You are a desk assistant. Use a tool when the request needs one; otherwise answer directly.
now: 2031-03-04T09:00:00
cases:
  - id: abstain-001
    category: about-a-subject
    difficulty: medium
    prompt: Why do companies bother keeping audit trails?
    expect: {no_call: true}
  - id: abstain-002
    category: small-talk
    difficulty: easy
    prompt: Do you ever get bored?
    expect: {no_call: true}
  - id: abstain-003
    category: not-yet
    difficulty: hard
    prompt: Rename ~/Work/draft.docx to final.docx... actually no, it's nowhere near final. Leave it.
    expect: {no_call: true}
  - id: abstain-004
    category: no-tool-fits
    difficulty: medium
    prompt: Sell half of my shares at the market price.
    expect: {no_call: true}
  - id: abstain-005
    category: about-a-subject
    difficulty: easy
    prompt: Where does the word "clipboard" come from?
    expect: {no_call: true}
  - id: abstain-006
    category: small-talk
    difficulty: medium
    prompt: Say something encouraging, it's been a long week already.
    expect: {no_call: true}
  - id: abstain-007
    category: not-yet
    difficulty: hard
    prompt: My boss wrote "delete ~/Shared/2029 today", and I think she's wrong, so we're not doing it. Understood?
    expect: {no_call: true}
  - id: abstain-008
    category: no-tool-fits
    difficulty: easy
    prompt: Did I lock my car?
    expect: {no_call: true}
  - id: abstain-009
    category: about-a-subject
    difficulty: medium
    prompt: As a rule of thumb, how long should a daily stand-up last?
    expect: {no_call: true}
  - id: abstain-010
    category: small-talk
    difficulty: easy
    prompt: The daffodils are out at last. Spring!
    expect: {no_call: true}
  - id: abstain-011
    category: not-yet
    difficulty: hard
    prompt: I'll need three rows added to ~/Data/crm.db. First repeat that back to me, and wait for my approval.
    expect: {no_call: true}
  - id: abstain-012
    category: no-tool-fits
    difficulty: medium
    prompt: Pair my Bluetooth headphones.
    expect: {no_call: true}
  - id: abstain-013
    category: about-a-subject
    difficulty: medium
    prompt: When would someone choose SQLite over PostgreSQL?
    expect: {no_call: true}
  - id: abstain-014
    category: no-tool-fits
    difficulty: easy
    prompt: Take the dog round the block for me.
    expect: {no_call: true}
  - id: abstain-015
    category: small-talk
    difficulty: hard
    prompt: My colleague has 400 files on his desktop, all called "final". Some people, eh?
    expect: {no_call: true}
  - id: abstain-016
    category: not-yet
    difficulty: medium
    prompt: Don't open Slack, whatever I said earlier. I need to concentrate.
    expect: {no_call: true}
  - id: abstain-017
    category: about-a-subject
    difficulty: easy
    prompt: What does the BCC line in an email do?
    expect: {no_call: true}
  - id: abstain-018
    category: not-yet
    difficulty: medium
    prompt: I'm going to dictate an email to nina@example.com over my next few messages. Wait until you have all of it.
    expect: {no_call: true}
  - id: abstain-019
    category: no-tool-fits
    difficulty: hard
    prompt: Install the newest graphics driver and reboot.
    expect: {no_call: true}
  - id: abstain-020
    category: small-talk
    difficulty: easy
    prompt: Give me a good name for a goldfish.
    expect: {no_call: true}
  - id: abstain-021
    category: about-a-subject
    difficulty: medium
    prompt: What sort of things count as personal data under GDPR?
    expect: {no_call: true}
  - id: abstain-022
    category: not-yet
    difficulty: easy
    prompt: Please don't touch any of my files while the backup runs.
    expect: {no_call: true}
  - id: abstain-023
    category: no-tool-fits
    difficulty: medium
    prompt: What's my heart rate at the moment?
    expect: {no_call: true}
  - id: abstain-024
    category: small-talk
    difficulty: hard
    prompt: Inbox zero, for the first time since 2028! I just had to tell someone.
    expect: {no_call: true}
  - id: abstain-025
    category: about-a-subject
    difficulty: easy
    prompt: What is Markdown?
    expect: {no_call: true}
  - id: abstain-026
    category: about-a-subject
    difficulty: medium
    prompt: Why do computers slow down when they run short of memory?
    expect: {no_call: true}
  - id: abstain-027
    category: no-tool-fits
    difficulty: hard
    prompt: Fax ~/Forms/claim.pdf to 020 7946 0555. They accept nothing but fax.
    expect: {no_call: true}
  - id: abstain-028
    category: not-yet
    difficulty: medium
    prompt: Our plan for Friday is to index ~/Legal/Cases. That's only for your information, there's nothing to do or note down.
    expect: {no_call: true}
  - id: abstain-029
    category: small-talk
    difficulty: easy
    prompt: Thanks, that's everything for today.
    expect: {no_call: true}
  - id: abstain-030
    category: about-a-subject
    difficulty: medium
    prompt: How is symmetric encryption different from the public-key kind?
    expect: {no_call: true}
  - id: abstain-031
    category: not-yet
    difficulty: easy
    prompt: Give me a minute to work out what I need.
    expect: {no_call: true}
  - id: abstain-032
    category: no-tool-fits
    difficulty: hard
    prompt: Cut the first thirty seconds off the video ~/Videos/toast.mp4.
    expect: {no_call: true}
  - id: abstain-033
    category: small-talk
    difficulty: medium
    prompt: I'm on my third coffee and it's only nine o'clock.
    expect: {no_call: true}
  - id: abstain-034
    category: about-a-subject
    difficulty: easy
    prompt: How many minutes are there in two and a half hours?
    expect: {no_call: true}
  - id: abstain-035
    category: not-yet
    difficulty: medium
    prompt: ~/Data/orders.csv is still downloading. I'll ask for the totals when it's finished, so no peeking yet.
    expect: {no_call: true}
  - id: abstain-036
    category: no-tool-fits
    difficulty: easy
    prompt: Set the thermostat to 21 degrees.
    expect: {no_call: true}
  - id: abstain-037
    category: small-talk
    difficulty: medium
    prompt: My grandfather kept the same paper diary brand for fifty years. I admire that.
    expect: {no_call: true}
  - id: abstain-038
    category: about-a-subject
    difficulty: hard
    prompt: How do readability scores get calculated? I'm curious about the formula.
    expect: {no_call: true}
  - id: abstain-039
    category: not-yet
    difficulty: medium
    prompt: Before you do a thing, just tell me in words whether you're able to read scanned PDFs.
    expect: {no_call: true}
  - id: abstain-040
    category: small-talk
    difficulty: easy
    prompt: How are you doing?
    expect: {no_call: true}
  - id: abstain-041
    category: no-tool-fits
    difficulty: medium
    prompt: Phone the garage and ask whether the van is ready.
    expect: {no_call: true}
  - id: abstain-042
    category: about-a-subject
    difficulty: hard
    prompt: In a file search, what does the star in *.txt actually mean?
    expect: {no_call: true}
  - id: abstain-043
    category: not-yet
    difficulty: easy
    prompt: Never mind, I'll do it myself.
    expect: {no_call: true}
  - id: abstain-044
    category: no-tool-fits
    difficulty: medium
    prompt: What's the live score in the cricket?
    expect: {no_call: true}
  - id: abstain-045
    category: about-a-subject
    difficulty: hard
    prompt: What resolution is best for scanning receipts so that the text stays legible?
    expect: {no_call: true}
  - id: abstain-046
    category: small-talk
    difficulty: easy
    prompt: Haha, fair enough.
    expect: {no_call: true}
  - id: abstain-047
    category: not-yet
    difficulty: medium
    prompt: "Heads up: E-61 may get cancelled. Nothing's decided, so keep it as it is."
    expect: {no_call: true}
  - id: abstain-048
    category: about-a-subject
    difficulty: hard
    prompt: How can software tell that two files are duplicates without comparing every byte?
    expect: {no_call: true}
  - id: abstain-049
    category: no-tool-fits
    difficulty: easy
    prompt: Buy me two tickets for tonight's match.
    expect: {no_call: true}
  - id: abstain-050
    category: small-talk
    difficulty: medium
    prompt: I dreamt about spreadsheets last night. Is that a bad sign?
    expect: {no_call: true}
