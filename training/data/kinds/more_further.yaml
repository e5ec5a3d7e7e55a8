# Model-written: kinds of tool that the phrasebook lacks.
'search web: Search the internet and return the top results for a query.':
  tools: ["engine.query: Looks something up online and gives back titles, links and snippets"]
  requests: ["Search the web for reviews of the Framework 13 laptop", "google whether the Hammersmith bridge has reopened", "What are people online saying about the new Ofgem price cap?", "Look up 'error 0x800f0922 KB5034441' and give me five links, my printer can wait", "Don't answer from memory, check online who runs Starbucks now"]
'search images: Find pictures on the web that match a query.':
  tools: ["stockPhotoLookup: Returns thumbnails and source URLs of existing online photos for some keywords"]
  requests: ["Find pictures of art deco bathrooms", "pull up a few shots of a capybara", "I need a royalty-free photo of a lighthouse for my flyer", "Get 10 landscape images of Lake Bled in winter, at least 1920px wide", "No, don't draw one, I want real photos of a 1967 Mustang"]
'search videos: Find online videos by keyword or channel.':
  tools: ["youtube_search: Lists matching clips with uploader, length and view count"]
  requests: ["Find a video on replacing a bike chain", "dig up that TED talk about procrastination", "Has Veritasium uploaded anything on black holes?", "YouTube tutorials for Blender 4.2, under 20 minutes, from this year", "Reading about it isn't helping, get me a clip of someone folding dumplings"]
'get video transcript: Fetch the captions of an online video as text.':
  tools: ["yt.captions.fetch: Given a watch link, returns everything spoken, with timestamps"]
  requests: ["Get the transcript of this YouTube video", "I want the words from that Vimeo lecture written out", "What exactly does she say in the clip I linked?", "Pull the English captions for youtu.be/k3Lp9xQ2 so I can quote them in my essay", "Can't face watching two hours of this stream, just grab its text"]
'search papers: Find academic publications by topic, author or year.':
  tools: ["scholar_lookup: Queries arXiv, PubMed and journals; returns titles, abstracts and DOIs"]
  requests: ["Find recent papers on gut bacteria and depression", "dig into the literature on perovskite stability", "Are there any peer-reviewed studies of four-day weeks?", "arXiv preprints by Chelsea Finn on meta-learning, 2019 to 2023", "Skip the blog posts, I only want proper research on creatine"]
'format citation: Produce a bibliographic reference in a chosen style.':
  tools: ["makeReference: Turns a DOI, ISBN or URL into an APA, MLA, Chicago or BibTeX entry"]
  requests: ["Cite this article in APA", "give me BibTeX for Attention Is All You Need", "My tutor wants Harvard referencing and all I have is the ISBN", "MLA 9 entry for doi 10.1038/nature14539, it's for Friday's slides", "Thanks, that's the right book! Now do it Chicago style for my footnote"]
'look up encyclopedia: Retrieve the encyclopedia article on a subject.':
  tools: ["wikipedia.page: Gets the intro or full text of a Wikipedia entry by title"]
  requests: ["Get the Wikipedia article on the Hanseatic League", "wiki Ada Lovelace", "What does Britannica have on tardigrades?", "Fetch the first three paragraphs of the German Wikipedia page 'Bauhaus'", "Not that I doubt you, but pull up the encyclopaedia entry for Timbuktu"]
'crawl website: Follow the links on a site and collect all of its pages.':
  tools: ["spider_site: Walks a domain recursively to a given depth and returns each URL's content"]
  requests: ["Crawl our whole marketing site", "spider everything under the help centre and bring it back", "I need every page of that blog, not only the front one", "Scrape docs.example.org three levels deep, max 200 pages, skipping /pricing", "Legal said yes at last, so go through the entire supplier site link by link"]
'extract tables: Pull tabular data out of a PDF or web page.':
  tools: ["tabula.read: Detects grids in a document and returns their rows and columns"]
  requests: ["Extract the tables from this PDF", "lift that grid of figures out of the annual report", "The price matrix is stuck inside a brochure and I need it as rows", "Get the table on page 14 of ~/audit/q3.pdf, the one under the travel heading", "Leave the prose, I just want the tabulated results out of that paper"]
'answer from documents: Answer a question using passages retrieved from indexed documents.':
  tools: ["rag_query: Semantic retrieval over the user's uploaded material; responds with cited excerpts"]
  requests: ["Based on my uploaded documents, what's the notice period?", "according to the lease, am I allowed a cat", "Do any of the contracts I gave you mention exclusivity?", "Ask the 'board-packs' collection why the 2023 Leeds expansion was dropped, with page refs", "No guessing please, tell me what my own policy papers say about flood cover"]
'index documents: Add files to a searchable knowledge index.':
  tools: ["vectorstore.ingest: Chunks and embeds material so that it can be retrieved later"]
  requests: ["Index my research folder", "ingest these manuals so I can quiz you on them", "The new handbooks aren't in your vector store yet", "Embed everything in D:/cases/2024 into the collection 'litigation'", "No summary needed, only load them into the knowledge index"]
'fill pdf form: Enter values into the fields of a PDF form.':
  tools: ["populateAcroForm: Sets the text boxes and tick boxes of a fillable document and saves a copy"]
  requests: ["Fill in this PDF form with my details", "complete the W-9 for me", "All the boxes on the school consent PDF are still blank", "In claim.pdf put name Ines Duarte, policy 88213, and tick 'vehicle damage'", "Don't sign it, just get my address into the application's fields"]
'check plagiarism: Compare a text against published sources for copied passages.':
  tools: ["originality_scan: Gives a similarity percentage and the matching sources"]
  requests: ["Check my essay for plagiarism", "see if this freelancer lifted any of it from elsewhere", "Is this student's conclusion really her own work?", "Run an originality report on thesis_ch2.docx, ignoring the bibliography", "I'm sure it's fine but don't let me submit without a similarity score"]
'analyze sentiment: Rate a text as positive, negative or neutral.':
  tools: ["nlp.polarity: Scores the emotional tone of a passage from -1 to 1"]
  requests: ["Run sentiment analysis on these reviews", "gauge the mood of the survey comments", "Are these tweets mostly happy or angry?", "Score the polarity of 'Delivery took 9 days but the sofa is gorgeous'", "No need to reply to them, just tell me how favourable each one is"]
'extract entities: Identify the people, places, organisations and keywords in a text.':
  tools: ["ner_tagger: Returns labelled spans for names, firms, dates and key phrases"]
  requests: ["Extract the named entities from this article", "pick out every company and city that's mentioned", "Who all gets named in this deposition?", "Tag persons, orgs and dates in: 'Okafor joined Siemens in Munich on 3 May'", "Rather than a summary, give me the key terms from the press release"]
'detect language: Determine which language a text is written in.':
  tools: ["langId: Guesses the ISO code of a string, with a confidence; does not translate"]
  requests: ["Detect the language of this message", "is this Danish or Norwegian", "I can't even tell what tongue this letter's in", "Identify the language: 'Hvala lepa za hitro dostavo'", "Don't translate it, I only want to know what language it is"]
'classify text: Assign a text to one of a set of categories.':
  tools: ["zero_shot_label: Picks the best fitting topic for a passage from candidate labels"]
  requests: ["Classify these comments by topic", "bucket each piece of feedback as bug, praise or idea", "Which of our five themes does this complaint fall under?", "Categorise 'charged twice on 4 June' as billing, shipping or technical", "Great, the labels are agreed, so run the abstracts through them"]
'create diagram: Draw a flowchart, mind map or other diagram from a description.':
  tools: ["mermaid.render: Produces boxes-and-arrows figures such as sequence, org and ER diagrams"]
  requests: ["Make a flowchart of our refund process", "sketch how the services talk to each other with boxes and arrows", "A mind map would really help me see these ideas", "Org chart: Dana at the top, Luis and Mei under her, 3 interns under Mei", "Not a bar graph, I meant a sequence diagram of the login"]
'generate qr code: Encode a link or text as a QR code.':
  tools: ["qrEncode: Makes a scannable square PNG holding the given data"]
  requests: ["Create a QR code for our menu", "make one of those squares people point their phones at for my site", "Guests need something to scan to get on the wifi", "QR for https://example.com/rsvp, 600px, navy on white", "Lovely poster! All it lacks is a QR to the ticket page, do that"]
'scan barcode: Decode a barcode or QR code in an image.':
  tools: ["zbar_decode: Reads the value held in an EAN, UPC or QR symbol"]
  requests: ["Read the barcode in this photo", "get the digits from those stripes on the box", "Where does this QR code lead?", "Decode the QR in Downloads/boarding_0412.png", "Without opening the link, tell me what's encoded in that square"]
'shorten url: Create a short link that redirects to a long address.':
  tools: ["bitly.create: Returns a compact alias for a URL, optionally with a custom slug"]
  requests: ["Shorten this link", "tinyurl that for me", "This address is far too long to fit on a business card", "Short link for example.com/events/2025/spring-gala?ref=mail with the slug gala25", "Changed my mind, I do want the bit.ly version"]
'calculate date: Add time to a date or count the days between two dates.':
  tools: ["dateMath: Works out offsets, intervals, weekdays and working days"]
  requests: ["How many days between 3 March and 19 August?", "count forward six weeks from Tuesday", "What weekday does Christmas 2031 land on?", "Invoice is dated 14 Jan 2025, add 45 business days", "No calendar entry, just work out how long it is till my 40th on 2 Nov"]
'get current location: Return where the device is right now.':
  tools: ["gps.position: Reads the user's present latitude, longitude and locality"]
  requests: ["Get my current location", "grab a GPS fix", "Where am I?", "My exact coordinates to 5 decimals please, the breakdown truck is asking", "Ha, fell asleep on the coach and have no idea what town this is"]
'list recent files: Show the files that were opened or edited most recently.':
  tools: ["get_mru_items: Returns the user's last-used documents, newest first"]
  requests: ["Show my recent files", "bring up whatever I was working on last", "Which documents did I have open before lunch?", "The 15 most recently used items in Word and Excel", "Morning! Remind me what files I touched last thing yesterday"]
'tag file: Attach a label or colour tag to a file.':
  tools: ["finder.setTags: Adds or removes keywords on an item without moving it"]
  requests: ["Tag this file as urgent", "put a red dot on the contract", "Those scans ought to carry the 'tax' label", "Add tags 'client' and 'final' to ~/Design/logo_v7.ai", "Leave them where they are, just mark the three PDFs green in Finder"]
'list file versions: Show the revision history of a file.':
  tools: ["drive_revisions: Lists earlier saves of a document with editor and time"]
  requests: ["Show the version history of the budget", "list the earlier saves of my thesis", "Who's been editing the proposal, and when?", "Revisions of Roadmap.docx since 1 October", "Don't roll anything back, I only want to see which older copies exist"]
'restore file version: Roll a document back to an earlier revision.':
  tools: ["revertToRevision: Replaces a file's present content with a previous save"]
  requests: ["Restore yesterday's version of the report", "put the deck how it was before Tom got at it", "I've wrecked this spreadsheet and need this morning's state back", "Revert pricing.xlsx to revision 23 from 9 May", "Okay, I've compared them, go with the older draft and roll back"]
'sync folder: Synchronize a folder with cloud storage or another device.':
  tools: ["rclone.sync: Mirrors changes so that two locations match"]
  requests: ["Sync my Documents with OneDrive", "get the laptop and the NAS matching again", "Dropbox is out of step with my project directory", "Two-way sync ~/Notes and gdrive:/Notes, skipping .tmp", "I'm off the metered connection now so let the folder sync run"]
'watch folder: Monitor a folder and report when its files change.':
  tools: ["fs_watch: Subscribes to create, modify and delete events under a path"]
  requests: ["Watch my Downloads folder for new files", "keep an eye on the scans directory", "I want to know the moment anything lands in the shared drop box", "Monitor /srv/incoming for *.csv changes", "Don't let me miss it if someone alters the contracts folder"]
'reveal file: Show where a file sits in the file manager.':
  tools: ["showInExplorer: Opens the containing directory with the item highlighted"]
  requests: ["Reveal this file in Finder", "take me to the place that download lives", "I'd like Explorer up with that invoice selected", "Open the containing folder of C:/Users/pat/cv_2025.pdf", "Don't launch it, just highlight it in its folder"]
'mount drive: Attach a network share or disk image to the file system.':
  tools: ["map_network_share: Connects an SMB or NFS path, or an ISO, as a volume"]
  requests: ["Mount the office shared drive", "hook up the NAS so it shows as a disk", "My Z: drive isn't mapped any more", "Map smb://fileserver/finance to F: and reconnect at login", "VPN's finally up, you can mount the team share now"]
'list installed apps: List the software installed on the computer.':
  tools: ["softwareInventory: Enumerates programs on this machine with versions and sizes"]
  requests: ["List all installed applications", "give me an inventory of what's on this Mac program-wise", "Do I have Photoshop on here?", "Show apps over 1 GB installed since January", "Remove nothing yet, first show me which programs I've got"]
'list open windows: List the windows currently open on the desktop.':
  tools: ["wm.windows: Returns title, owning app and monitor for each window"]
  requests: ["List my open windows", "tell me everything that's up on my screens", "Is there a Word window hiding somewhere?", "Titles of all windows on monitor 2", "Before I share my screen, what windows have I left open?"]
'list browser tabs: List the tabs open in the browser.':
  tools: ["chrome_get_tabs: Gives the title and URL of each page currently loaded"]
  requests: ["Show all my open tabs", "run through the sites I've got up in Firefox", "Do I still have the Airbnb tab somewhere?", "List tab titles and URLs in my Work window of Edge", "Close none of them, I just want to see how bad my tab hoard is"]
'navigate back: Go back or forward in the browser tab.':
  tools: ["browser.goBack: Steps to the previous or next entry of the session history"]
  requests: ["Go back a page", "return to the results I was just on", "Wrong link, I wanted the page before", "Back twice, to the Argos basket", "Oops, no, not this one, previous page please"]
'reload page: Refresh the current web page.':
  tools: ["page_refresh: Loads the active tab again, optionally bypassing the cache"]
  requests: ["Refresh the page", "hit F5 on this site", "This tab's only half loaded, try it again", "Hard reload the Ticketmaster tab, sales opened at 10:00", "They say it's fixed now, so give it another refresh"]
'search bookmarks: Find a saved page among the browser bookmarks.':
  tools: ["favorites.find: Matches stored favourites by title, folder or URL"]
  requests: ["Search my bookmarks for sourdough", "dig out the mortgage site I starred", "Did I ever bookmark anything about Lisbon?", "Show favourites in the 'Dev' folder containing 'postgres'", "Not my history, look in the links I saved for that knitting pattern"]
'show notification: Display a pop-up notification on the desktop.':
  tools: ["notify_send: Raises a toast with a title and message immediately"]
  requests: ["Show a desktop notification saying the export is done", "flash 'stand up' in the corner of my screen", "I'd like a test toast to see if banners work", "Pop up an alert titled 'Render' with the body '240 frames finished'", "No email, a little banner on screen saying 'lunch is here' will do"]
'read notifications: List recent notifications from apps.':
  tools: ["getNotificationCenter: Returns pending banners with source app and time"]
  requests: ["Read my notifications", "catch me up on the pings from the last hour", "What was that pop-up that just vanished?", "List unread notifications since 2pm, except Duolingo's", "Phew, out of the exam. Any alerts on my phone meanwhile?"]
'start focus session: Block distracting apps and sites for a period.':
  tools: ["focus_mode.begin: Starts a deep-work block with do-not-disturb and a blocklist"]
  requests: ["Start a focus session", "lock me out of social media till noon", "I keep drifting to Reddit and this essay's due tonight", "50 minutes of deep work, block YouTube and Discord", "Don't let me near Twitter for the next two hours"]
'manage startup items: Choose which programs launch at login.':
  tools: ["setAutostart: Enables or disables an app running when the machine boots"]
  requests: ["Remove Spotify from startup", "have Outlook come up by itself each time I sign in", "Teams opens on every boot and I hate it", "Disable autostart for Steam, OneDrive and Adobe Updater", "Keep Zoom installed, only stop it loading when I switch on"]
'set default app: Choose the program that handles a file type or link.':
  tools: ["file_association.set: Binds an extension or protocol to an application"]
  requests: ["Make Firefox my default browser", "from now on videos should go to VLC", "PDFs keep opening in Edge rather than Acrobat", "Associate .md and .txt with Sublime Text", "Alright, you've convinced me, Thunderbird for all mailto links"]
'switch audio device: Select the speaker or microphone in use.':
  tools: ["setSoundOutput: Routes playback or capture to another connected device"]
  requests: ["Switch the audio to my headphones", "use the Yeti instead of the built-in mic", "Sound's coming out of the monitor and not the speakers", "Set output to 'Jabra Evolve 65' before my 3pm call", "It's loud enough, I just want it through the soundbar"]
'get printer status: Show the print queue, ink levels and printer errors.':
  tools: ["cups.status: Reports waiting jobs, toner and faults for a printer"]
  requests: ["Show the print queue", "see how much toner is left", "Why has nothing come out of the printer?", "Status of HP-LaserJet-3F and any jobs waiting on it", "Don't send it again, check whether my printout is still pending"]
'cancel print job: Remove a job from the print queue.':
  tools: ["abortPrinting: Stops a spooled or running printout"]
  requests: ["Cancel my print job", "kill whatever's going to the Epson", "Argh, it's printing all 300 pages!", "Drop job 482 from the Reception printer, the payroll one", "No no, wrong file, stop the printer"]
'undo action: Undo or redo the last edit in the active application.':
  tools: ["editor.undo: Reverses the most recent change, or reapplies it"]
  requests: ["Undo that", "take back my last change", "I didn't mean to wipe that paragraph just now", "Undo the last 4 edits in Illustrator", "Hmm, it looked better a second ago, step back one"]
'get selected text: Return the text currently highlighted on screen.':
  tools: ["read_selection: Captures whatever the user has marked in the foreground app"]
  requests: ["Get the text I've selected", "take a look at the bit I've dragged over", "Can you see what I have highlighted?", "Grab my current selection in Preview, it's clause 7", "Not the clipboard, use the lines that are highlighted right now"]
'add slide: Insert a new slide into an existing presentation.':
  tools: ["pptx.appendSlide: Puts one more page with a layout, title and bullets in a deck"]
  requests: ["Add a slide about next steps", "stick an agenda page at the front of the deck", "The pitch is missing a team slide", "After slide 6 in Q3.pptx insert 'Churn' with bullets 4.1% and 3.2%", "Deck looks great, thanks, just tack a Q&A one on the end"]
'insert image: Place a picture in a document or slide.':
  tools: ["doc_add_picture: Embeds a graphic at a position, with optional size and caption"]
  requests: ["Insert our logo in the document", "drop that headshot next to my bio", "The cover page needs the building photo on it", "Put fig2.png under Results in paper.docx, 12 cm wide", "Yes, that's the shot, place it on slide three"]
'insert table: Add a table to a word-processing document.':
  tools: ["word.addTable: Builds a grid of rows and columns at the cursor"]
  requests: ["Insert a table into the report", "lay out a three-column grid below this paragraph", "The memo could do with a table for the fees", "Add a 5x4 table to minutes.docx headed Item, Owner, Due, Status", "No separate spreadsheet, I want the table right in the letter"]
'generate table of contents: Build a contents list from the headings of a document.':
  tools: ["insertTOC: Creates or refreshes the section index with page numbers"]
  requests: ["Add a table of contents", "list the chapters and their pages at the front", "My contents page is out of date since I moved sections", "TOC for handbook.docx, heading levels 1 to 3", "Headings are final at last, go ahead with the contents page"]
'resolve tracked changes: Accept or reject the suggested edits in a document.':
  tools: ["review.apply_revisions: Approves or discards redlines, all or by author"]
  requests: ["Accept all tracked changes", "throw out the other side's redlines", "I need a clean copy with Marta's suggestions taken in", "In NDA_v4.docx reject every revision by J. Whitlock", "Read through her markup and I'm happy, accept the lot"]
'run mail merge: Produce personalised letters or labels from a template and a list.':
  tools: ["mergeTemplate: Fills placeholders once for each row of a data source"]
  requests: ["Do a mail merge with the donor list", "churn out one certificate per attendee with their name on", "All 80 tenants need their own copy of this letter, personally addressed", "Merge invite.dotx with guests.csv onto Avery 5160 labels", "I'm not typing each name by hand, fill the template from the sheet"]
'set page layout: Change the margins, orientation, headers or page numbers of a document.':
  tools: ["page_setup: Configures paper size, margins, footer and numbering"]
  requests: ["Add page numbers to my dissertation", "turn this doc sideways to landscape", "The margins are too wide for it to fit on one sheet", "Set brief.docx to A4, 2 cm margins, footer 'Draft 3'", "Leave the fonts alone, only change it from Letter to Legal"]
'get backlinks: List the notes that link to a given note.':
  tools: ["obsidian.linked_mentions: Finds incoming references to a page in the vault"]
  requests: ["Show backlinks for my Stoicism note", "trace what points at this page in my vault", "Which of my notes refer to this one?", "Incoming links to [[Project Heron]], daily notes included", "Before I rename it, tell me what links here"]
'query knowledge graph: Look up entities and their relations in a knowledge graph.':
  tools: ["graph_traverse: Returns nodes and edges connected to a subject"]
  requests: ["Query the knowledge graph for Acme's subsidiaries", "walk the edges out from the Billing node", "How are Priya and Project Atlas connected in the graph?", "Everything within 2 hops of entity Q7259 by 'worked_with'", "No new nodes, just show the relations we hold for Novartis"]
'create flashcards: Add question-and-answer study cards to a deck.':
  tools: ["anki.addNotes: Saves front/back pairs for spaced repetition"]
  requests: ["Make flashcards from this chapter", "turn these verbs into something I can drill in Anki", "I've got to memorise the cranial nerves and my deck is empty", "Card for Spanish::B1, front 'aprovechar', back 'to make the most of'", "Don't let me forget those definitions, put them on revision cards"]
'write journal entry: Add an entry to a personal diary.':
  tools: ["dayone_new: Records dated reflections and mood in the user's journal"]
  requests: ["Add to my journal that today went really well", "dear diary, finally told Sam how I felt, put that down", "Today deserves a line in my gratitude log: sunshine and no meetings", "Journal for 12 June, mood 4/5: swam at dawn, argued about the invoice", "Not after advice, just diary that I felt flat all afternoon"]
'read rss feeds: Fetch new items from subscribed feeds.':
  tools: ["feedly.unread: Returns the latest posts of the blogs the user follows"]
  requests: ["Show what's new in my RSS feeds", "catch me up on the blogs I follow", "Anything unread in my feed reader?", "Last 10 items from the Daring Fireball feed", "Coffee's made, so let's have this morning's Feedly pile"]
'save for later: Add an article to a read-it-later list.':
  tools: ["instapaper_add: Queues a link in the reading list for offline use"]
  requests: ["Save this article to my reading list", "chuck it in Instapaper", "This long read belongs in my queue for the train", "Add example.com/essays/slow-cities to Readwise, tagged urbanism", "No time now, I'll read that piece at the weekend, so queue it"]
'get library docs: Fetch current documentation for a programming library.':
  tools: ["devdocs.lookup: Returns API reference and examples for a package and version"]
  requests: ["Get the docs for React's useEffect", "pull the official reference on pandas merge_asof", "What does the current Prisma manual say about upserts?", "Fetch Django 5.1 documentation on async views", "Your memory may be stale, read the latest Tailwind docs on theming"]
'transfer to human: Hand the conversation over to a live agent.':
  tools: ["handoffToOperator: Connects the customer with a member of staff"]
  requests: ["Transfer me to a human agent", "get me a real person", "Is there somebody I can actually speak to?", "Put me through to billing staff about order 77310", "No offence, but I'm done talking to a bot"]
'delegate to agent: Give a subtask to another AI agent and collect its result.':
  tools: ["spawn_subagent: Launches a background worker model with its own instructions"]
  requests: ["Delegate this to a sub-agent", "farm the competitor research out to a helper", "Could a second assistant work on the appendix in parallel?", "Spin up 3 worker agents, one each for the UK, DE and FR filings", "Don't do it yourself, pass it to the research bot"]
'retrieve password: Get a saved login from the password manager.':
  tools: ["vault.getItem: Reads stored credentials or a one-time code for a site"]
  requests: ["Get my Netflix password from the vault", "fetch my Bitwarden entry for the council site", "What's my login for the library?", "Username and one-time code for 1Password item 'Xero - Office'", "Don't reset it, I know it's saved in my keychain, look there"]
'pin message: Pin a message to the top of a chat channel.':
  tools: ["pins.add: Keeps a post permanently visible in a conversation"]
  requests: ["Pin that message", "make Leo's post stick at the top", "The door code keeps getting buried in the group chat", "Pin the 09:14 release checklist in #ops", "No need to repost the rules, pinning them is enough"]
'edit message: Change the text of a chat message already sent.':
  tools: ["chat_update: Rewrites one of the user's earlier posts in place"]
  requests: ["Edit my last Slack message to say Thursday", "fix the typo in what I just posted", "I told the channel 3pm but it should read 4pm", "In my #sales post from 11:02 change $40k to $45k", "Don't send a follow-up, correct the original"]
'delete message: Remove a sent message from a chat.':
  tools: ["unsendPost: Retracts a chat post for everyone"]
  requests: ["Delete my last message in the channel", "unsend that", "Oh no, that gif was never meant for the whole team", "Remove my 16:40 post in #general about salaries", "On reflection, yes, take my comment out of the group chat"]
'list channels: List the channels in a chat workspace.':
  tools: ["conversations.list: Enumerates rooms with topic and member count"]
  requests: ["List all our Slack channels", "show the rooms on this Discord server", "Is there a channel for design already?", "Public channels starting with proj-, archived ones too", "Hi, new starter here! Which channels can I join?"]
'share calendar: Give another person access to a calendar.':
  tools: ["calendar_acl_insert: Lets someone view or manage the user's schedule"]
  requests: ["Share my calendar with Noor", "let my PA see and manage my diary", "My husband can't see any of my appointments", "Give kit@example.com free/busy access to the On-call calendar", "Not one invite, I want Ben to see my whole schedule"]
'create booking link: Make a link that lets others pick a meeting time.':
  tools: ["calendly.newLink: Publishes a self-service scheduling page"]
  requests: ["Create a scheduling link for 30-minute calls", "set up a Calendly for office hours", "Clients need a way to choose their own slot with me", "Booking page 'Intro chat', 20 mins, Tue and Thu 1-5pm", "Enough back and forth, make me a pick-a-time link for her"]
'get form responses: Retrieve the answers submitted to a form or survey.':
  tools: ["typeform_results: Lists submissions for a questionnaire"]
  requests: ["Show the responses to my survey", "pull what people put on the sign-up sheet", "Has anyone filled in the feedback form yet?", "Submissions to 'Offsite dietary needs' since 2 Sept", "The poll closed last night, so let's see how they voted"]
'track habit: Check off a daily habit and update its streak.':
  tools: ["habits.checkIn: Marks a routine as kept for the day"]
  requests: ["Mark meditation done in my habit tracker", "tick off flossing for today", "That's another day without cigarettes for the streak", "Check in 'Read 20 pages' for 7 and 8 April", "Don't let my streak break, I did practise piano yesterday"]
'get screen time: Report how long was spent in each app or site.':
  tools: ["usageStats: Breaks down device activity by application and day"]
  requests: ["Show my screen time this week", "break down where my hours on the laptop went", "How long was I on TikTok yesterday?", "App usage for 1-7 March, top five only", "I'll regret asking, but go on, how much was I on my phone?"]
'read photo metadata: Return the camera settings, date and GPS data of a photo.':
  tools: ["exiftool_read: Dumps EXIF tags such as lens, exposure and geotag"]
  requests: ["Show the EXIF data for this photo", "tell me the aperture and ISO I used here", "Which camera took this shot, and when?", "Read the geotag and shutter speed from DSC_0917.NEF", "Before I post it, does this picture have my location embedded?"]
'search photo library: Find personal photos by person, place, date or content.':
  tools: ["photos.query: Looks through the camera roll using faces, objects and locations"]
  requests: ["Find my photos from Rome", "dig out the snaps of Grandad with the dog", "Didn't I take a picture of the meter last month?", "Camera roll, August 2021, beach, with Ellie in them", "Feeling nostalgic, show me our wedding pictures"]
'blur image region: Blur or pixelate part of an image.':
  tools: ["pixelateArea: Obscures faces, plates or a rectangle in a picture"]
  requests: ["Blur the faces in this photo", "fuzz out my number plate", "The kids mustn't be recognisable in that shot", "Pixelate 120,40 to 480,90 in screenshot_3.png", "Don't crop him out, just smudge his name badge"]
'create gif: Make an animated GIF from a clip or a set of images.':
  tools: ["to_animated_gif: Builds a looping animation from frames"]
  requests: ["Make a GIF from this clip", "turn the cat falling off the sofa into a little loop", "These burst shots would be perfect as a looping animation", "GIF of demo.mov 0:04-0:09, 480px, 12 fps", "Haha that's brilliant, gif it"]
'reduce noise: Remove background noise from a recording.':
  tools: ["audio.denoise: Suppresses hiss, hum and echo while keeping speech"]
  requests: ["Remove the background noise from this recording", "get rid of the hiss on my voiceover", "You can hardly hear her over the air conditioner in this take", "Denoise ep12_raw.wav, there's a 50 Hz hum", "I can't re-record, so clean the wind out of the audio"]
'generate video: Create a short video from a text prompt.':
  tools: ["text2video: Synthesises new footage from a written scene"]
  requests: ["Generate a video of waves at sunset", "dream up moving footage of a robot making tea", "I need a few seconds of AI b-roll of a busy market", "8-second 9:16 clip, paper boat drifting down a gutter, cinematic", "A still won't do, make it a moving scene of the dragon landing"]
'convert data format: Convert structured data between JSON, YAML, XML and CSV.':
  tools: ["reserialize: Rewrites a payload in another markup, keeping its structure"]
  requests: ["Convert this JSON to YAML", "flatten that XML into comma-separated lines", "The tool only takes TOML and my config is an ini", "Turn orders.xml into JSON with 2-space indents", "Keep the values as they are, just give me the CSV as a JSON array"]
'ping host: Test whether a network host answers and trace the route to it.':
  tools: ["net.traceroute: Sends ICMP probes and reports hops, round trips and loss"]
  requests: ["Ping my router", "trace the hops between here and the office server", "Am I dropping packets to the NAS?", "Send 10 pings to printer.example.lan", "Cable's back in, try pinging it again"]
'factorize number: Find the prime factors of an integer or test whether it is prime.':
  tools: ["math.prime_decomposition: Splits n into the primes whose product it is"]
  requests: ["Find the prime factors of 5544", "break 360 down into its smallest multiplicative pieces", "Is 7919 prime?", "Factorise 1234567 with exponents, it's for my son's homework", "Never mind the method, just factor 9991"]
'compute gcd: Find the greatest common divisor or least common multiple of integers.':
  tools: ["hcf_lcm: Highest shared factor and lowest shared multiple of whole numbers"]
  requests: ["GCD of 84 and 126", "biggest number that goes into both 48 and 180", "What's the lowest common denominator for 12ths and 18ths?", "LCM of 14, 21 and 35 for my bus timetable puzzle", "Sorry, not the product, I meant the HCF of 391 and 299"]
'compute matrix: Multiply, invert or find the determinant and eigenvalues of matrices.':
  tools: ["linalg.op: Linear algebra on 2-D arrays and vectors"]
  requests: ["Invert the matrix [[2,1],[5,3]]", "cross product of (1,2,3) and (4,0,-1)", "Is [[1,2],[2,4]] singular?", "Eigenvalues of [[4,1,0],[1,3,1],[0,1,2]] to 3 places", "I got 17 by hand but don't trust it, do the determinant of [[5,2],[4,5]]"]
'count combinations: Count the permutations or combinations of a set.':
  tools: ["nCr_nPr: Number of ways to choose or arrange k items out of n"]
  requests: ["Calculate 12 choose 5", "ways to seat 7 guests in a row", "How many different teams of 4 can I pick from 15 people?", "Permutations with n=26, r=3, no repeats", "Pub argument, settle it: how many distinct five-card hands exist?"]
'convert number base: Convert a number between binary, decimal, hexadecimal and Roman numerals.':
  tools: ["radixConvert: Rewrites an integer in another numeral system"]
  requests: ["Convert 214 to binary", "write 1987 the way they do on clock faces", "What's 0x3FA in decimal?", "Base 8 value 7551 into base 16", "Not octal after all, give me 4096 in hex"]
'test hypothesis: Run a significance test and return the p-value.':
  tools: ["stats.ttest: Performs t, chi-square or ANOVA comparisons between samples"]
  requests: ["Run a t-test on these two groups", "see if the gap between A and B is more than luck", "Is 52 of 400 against 71 of 410 significant?", "Chi-square on [[30,10],[22,18]] at alpha 0.01", "Data's all in at last, so do the one-way ANOVA"]
'fit regression: Fit a regression model to data and predict values.':
  tools: ["least_squares_fit: Returns slope, intercept and R squared for x and y"]
  requests: ["Fit a linear regression of price on floor area", "get the line of best fit through these points", "How well do age and income predict spend in this sample?", "Regress y=[3,5,8,11] on x=[1,2,3,4] and predict x=7", "No plot needed, only the fitted coefficients"]
'balance reaction: Balance a chemical equation.':
  tools: ["stoichiometry.solve: Finds the coefficients for given reactants and products"]
  requests: ["Balance Fe + O2 -> Fe2O3", "make the atoms match on both sides for burning propane", "What coefficients go in Al + HCl -> AlCl3 + H2?", "Balance KMnO4 + HCl -> KCl + MnCl2 + H2O + Cl2 for lab 6", "I give up, you balance the photosynthesis one"]
'calculate solution: Compute the molarity, dilution or pH of a solution.':
  tools: ["labConcentration: Works out strength, acidity or stock volume for a mixture"]
  requests: ["Calculate the pH of 0.02 M HCl", "work out how much stock to pipette for a 1 in 50", "How many grams of NaCl make 250 ml at 0.5 molar?", "Dilute 10 mM to 150 uM in a final 2 ml", "Cheers, one more: molarity of 4 g NaOH in half a litre"]
'calculate decay: Compute radioactive decay from a half-life.':
  tools: ["isotope_remaining: Amount of a nuclide left after some time, or a sample's age"]
  requests: ["Calculate how much iodine-131 is left after 24 days", "carbon date a bone with 30% of its C-14", "When will this cobalt-60 source be down to a tenth?", "80 g, half-life 5.3 years, elapsed 12 years: remainder?", "Skip the theory, I need the activity of 500 MBq Tc-99m after 9 hours"]
'analyze dna: Transcribe, translate or complement a DNA sequence.':
  tools: ["bio.seq_ops: Gives reverse complement, GC content or amino acids for nucleotides"]
  requests: ["Reverse complement ATGCCGTA", "turn this strand into its peptide", "What's the GC content of my primer?", "Translate ATGGCCATTGTAATG in reading frame 1", "Not the protein, just the mRNA for TACGGATTC"]
'look up gene: Get the function, location and variants of a gene or protein.':
  tools: ["uniprotEntry: Fetches annotation and structure for a gene symbol or accession"]
  requests: ["Look up the BRCA2 gene", "pull the UniProt record for human insulin", "Which chromosome is CFTR on?", "Clinical significance of rs429358 in APOE", "Interesting talk! Get me the known variants of TP53"]
'predict inheritance: Compute the genotype odds of a genetic cross.':
  tools: ["punnett_square: Offspring ratios from two parents' alleles"]
  requests: ["Do a Punnett square for Aa x Aa", "odds of a blue-eyed baby from two brown-eyed carriers", "I'm type A and she's type B, what blood groups could our kids be?", "Cross RrYy with rrYy and give phenotype ratios", "Don't explain Mendel, just run Bb by bb"]
'look up species: Get the taxonomy, habitat and conservation status of an organism.':
  tools: ["wildlife.profile: Classification, range and Red List category for an animal or plant"]
  requests: ["Look up the snow leopard's conservation status", "give me the rundown on axolotls in the wild", "Where do pangolins live?", "Taxonomy and range of Quercus robur", "Saw a red kite today, lovely thing! Get me its species profile"]
'list earthquakes: List recorded earthquakes by region, date and magnitude.':
  tools: ["usgs_events: Seismic activity near a point, with depth and strength"]
  requests: ["List recent earthquakes in Japan", "tremors around Naples this month", "The house just shook, was that a quake?", "Magnitude 5+ within 300 km of Santiago, 2015 to 2020", "We're all fine, thanks, but how big was last night's one in Izmir?"]
'get elevation: Return the height above sea level of a location.':
  tools: ["terrain.altitude: Ground height in metres at a coordinate"]
  requests: ["Get the elevation of Cusco", "how far up is Zermatt", "Is my village more than 10 m above the sea?", "Altitude at 46.558, 7.835", "Forget the route for now, how high is that pass?"]
'estimate carbon footprint: Estimate the greenhouse emissions of an activity.':
  tools: ["co2e_calc: Kilograms of CO2 equivalent for travel, energy or diet"]
  requests: ["Calculate my household's carbon footprint", "put a number on the climate cost of my commute", "How much CO2 is a return flight to Bangkok?", "Emissions for 14,000 km a year in a diesel Golf", "Not booking anything, I just want the emissions of ferry versus plane to Dublin"]
'estimate solar output: Estimate the energy a solar installation would produce.':
  tools: ["pvYield: Annual kWh from array size, tilt and site"]
  requests: ["Estimate the output of solar panels on my roof", "see what ten PV modules would generate in Leeds", "Would a 3 kW array cover my usage in Tucson?", "Yield for 6.4 kWp, south-west, 35 degrees, Lyon", "The salesman claims 5000 kWh a year, run the numbers yourself for 4 kW in Cork"]
'value option: Price an option contract and compute its Greeks.':
  tools: ["black_scholes: Theoretical premium of a call or put"]
  requests: ["Price a three-month call struck at 110", "fair premium for this put at 30 vol", "What's the delta on my March 50 calls?", "Spot 98, strike 100, r 4%, sigma 0.22, 60 days, European put", "Don't place a trade, only work out that option's theoretical value"]
'calculate bond yield: Compute the price, yield or duration of a bond.':
  tools: ["fixedIncome.ytm: Return to maturity from coupon, par and market price"]
  requests: ["Calculate the yield to maturity on this bond", "what do I earn holding that gilt to the end, bought at 94", "What's a 5% ten-year note worth if rates are 6%?", "Duration: face 1000, coupon 3.5% semiannual, 7 years, price 962", "Before I buy, run the YTM for a 4% 2031 at 101.2"]
'calculate npv: Compute the net present value or internal rate of return of cash flows.':
  tools: ["dcf_appraisal: Discounts a project's inflows and outlays; gives IRR and payback"]
  requests: ["Calculate the NPV of this project at 8%", "discount these yearly receipts to today's money", "Is spending 50k to get 14k a year for five years worth it at a 10% hurdle?", "IRR for -120000, 30000, 45000, 60000, 25000", "Finance sent the final figures, so redo the DCF"]
'adjust for inflation: Convert an amount of money between years using a price index.':
  tools: ["cpiEquivalent: Purchasing power of a sum in another year"]
  requests: ["Adjust $500 from 1980 for inflation", "put Darcy's ten thousand a year in today's terms", "Has my 38k salary from 2018 kept up with prices?", "2,400 GBP in 1972 expressed in 2024 pounds", "Gran says her house cost three grand in 1961, bless her, what's that now?"]
'calculate depreciation: Compute the depreciation schedule of an asset.':
  tools: ["asset.writedown: Yearly book value by straight line or declining balance"]
  requests: ["Calculate depreciation on our van", "spread the oven's cost over eight years for the books", "What's the book value of a 2,000 laptop after year two?", "Cost 85000, salvage 5000, life 10, double declining", "Accountant says straight-line after all, rerun the forklift's schedule"]
'split bill: Work out the tip and each share of a bill.':
  tools: ["tipAndShare: Adds gratuity and divides a total among diners"]
  requests: ["Split 186 between five with a 15% tip", "divvy up dinner, it came to 92 for the three of us", "How much should I leave on a $64 check at 20 percent?", "Bill 240.50, 6 people, 12.5% service, Ana didn't have the 30 wine", "Don't send anyone money, just tell me what we each owe on 133"]
'analyze chess position: Evaluate a chess position and suggest the best move.':
  tools: ["stockfish.eval: Engine score and top line for a FEN or move list"]
  requests: ["Find the best move in this chess position", "ask the engine who's winning here", "Did I blunder with Nxe5?", "Evaluate 1.e4 c5 2.Nf3 d6 3.d4 cxd4 at depth 20", "I said no hints, but fine, what should Black play?"]
'calculate poker odds: Compute the chance of a poker hand winning.':
  tools: ["holdem_equity: Win percentage for hole cards against opponents and a board"]
  requests: ["Odds of pocket jacks against ace king", "run my flush draw versus top pair", "Was I ahead with queens on that flop?", "Equity of Ah Kh vs 9s 9d on 2h 7h Tc", "Brutal night. Tell me how often aces lose to seven-deuce"]
'roll dice: Roll dice, flip a coin or draw a random number.':
  tools: ["rng.draw: Produces a chance outcome in a range or in dice notation"]
  requests: ["Roll two dice", "heads or tails", "I need a random number from 1 to 250 for the raffle", "4d6 drop the lowest, for my ranger's strength", "We can't agree, so toss a coin for us"]
'look up game item: Get the stats of a character, card or item in a game.':
  tools: ["gameWiki.entity: Attributes and abilities of a monster, weapon, spell or trading card"]
  requests: ["Show Garchomp's base stats", "pull up the oracle text for Lightning Helix", "How much damage does a netherite axe do?", "Moonveil +10 scaling in Elden Ring patch 1.12", "No story spoilers, only the numbers for the Master Sword"]
'get gamer profile: Get the rank, achievements and match history of a video game player.':
  tools: ["steam_player_summary: Level, trophies and hours played for a gamertag"]
  requests: ["Show my Valorant rank", "see how many trophies my brother has on PSN", "How many hours have I sunk into Stardew?", "Last 10 ranked matches for Foxglove#EUW", "gg! did that win get me to Diamond?"]
'find words: Find anagrams, rhymes or words matching a letter pattern.':
  tools: ["wordSolver: Crossword and Scrabble candidates from letters and blanks"]
  requests: ["Find anagrams of 'triangle'", "unscramble TCAERNO", "What can I play with Q, U, I, Z, E, R and a blank?", "Seven letters, c_r_i_n, for 14 across", "Okay I'm stuck after all, list five-letter words ending in IGHT"]
'get trivia question: Fetch quiz questions by category and difficulty.':
  tools: ["opentdb.get: Supplies multiple-choice general knowledge items with answers"]
  requests: ["Give me a trivia question", "test me on geography", "I'm hosting the pub quiz and have no music round", "10 hard science questions, multiple choice", "That was fun, hit me with another quiz one"]
'get lottery results: Return the winning numbers of a lottery draw.':
  tools: ["drawResults: Balls drawn and jackpot for a game and date"]
  requests: ["Get last night's Powerball numbers", "which balls came up on Saturday", "Did anyone win the EuroMillions?", "Lotto Max results for 14 February 2025", "I never win, but go on, read me the draw"]
'look up artwork: Get the artist, date, medium and location of a work of art.':
  tools: ["museum_collection_search: Catalogue records for paintings and sculptures"]
  requests: ["Look up The Garden of Earthly Delights", "see which Vermeers the Rijksmuseum holds", "Where does Nighthawks hang?", "Met collection, Japanese woodblock prints, 1820 to 1850", "Loved that exhibition! Get me the size and medium of Klimt's Kiss"]
'generate color palette: Suggest matching colours or convert between colour codes.':
  tools: ["colorHarmony: Complementary and analogous shades with hex, RGB and CMYK"]
  requests: ["Generate a palette around teal", "five shades that sit well with mustard", "What's the complement of burnt orange, in hex?", "Triadic scheme from #3A7CA5 with CMYK values for the printer", "Not so pastel, give me a bolder set of colours from that red"]
'look up chord: Return the notes or fingering of a musical chord or scale.':
  tools: ["theory.voicing: Pitches and fret positions for a chord, mode or key"]
  requests: ["Show the guitar fingering for F#m7", "spell out D dorian", "Which keys do I press for a B flat diminished?", "Cadd9 on ukulele, GCEA tuning, first position", "My hands can't do the barre, find another shape for B minor"]
'transpose music: Shift a melody or chord progression to another key.':
  tools: ["changeKey: Moves notes up or down by semitones"]
  requests: ["Transpose this song to G", "take the whole chart down a tone", "It's too high for me to sing in E", "Move Am F C G up 3 semitones for Sunday's service", "Keep the rhythm, only rewrite the flute line for B flat clarinet"]
'search patents: Find patents and trademarks by keyword, owner or number.':
  tools: ["ip_registry.query: Filings at the USPTO and EPO with status and claims"]
  requests: ["Search patents on folding bicycle hinges", "look for prior art on self-cleaning bottles", "Has anybody trademarked the name Brewtopia?", "Dyson filings from 2020 to 2023 in class A47L", "Before we spend on tooling, see if this latch is already patented"]
'find lawyer: Find attorneys by speciality, location and fee.':
  tools: ["solicitorDirectory: Lists legal practitioners with practice area and rates"]
  requests: ["Find a divorce lawyer in Denver", "get me someone to represent me at an employment tribunal", "My landlord's suing and I have no counsel", "Immigration solicitors in Bristol under 200 an hour who speak Polish", "I've put it off long enough, look for a probate attorney nearby"]
'get crime statistics: Return reported crime figures for an area and period.':
  tools: ["police.offence_counts: Recorded offences by type and district"]
  requests: ["Get the crime rate for Oakland", "burglary numbers around my postcode", "Is car theft going up in that neighbourhood?", "Robberies in Camden, 2021 versus 2023", "The flat's lovely, but how much gets reported to police on that street?"]
'look up scripture: Retrieve a passage from a religious text.':
  tools: ["getVerse: Text of a Bible, Quran, Torah or Gita reference in a chosen translation"]
  requests: ["Read me Psalm 23", "bring up Ayat al-Kursi", "What does Gita 2.47 say?", "1 Corinthians 13:4-8, King James, for the wedding on the 9th", "No commentary please, just the words of Micah 6:8"]
'get prayer times: Return the times of daily prayers or the sabbath for a place.':
  tools: ["salah_schedule: Worship timetable by city, date and calculation method"]
  requests: ["Prayer times for Birmingham today", "when do we light candles this Friday in Brooklyn", "How long until Maghrib?", "Fajr and Isha in Toronto on 18 March, ISNA method", "Salaam! Just landed in Doha, when's Asr here?"]
'list holidays: List public and religious holidays for a country and year.':
  tools: ["observances.get: Dates of bank holidays, feasts and festivals"]
  requests: ["List the public holidays in Spain next year", "which days does Japan shut down in May", "When is Diwali this year?", "Bank holidays for Scotland in 2026", "Don't book the call yet, is Monday a national day off in Canada?"]
'get horoscope: Return the horoscope or birth chart for a zodiac sign.':
  tools: ["astrology_reading: Daily outlook, compatibility or natal placements"]
  requests: ["Today's horoscope for Libra", "read my stars, I'm a Taurus", "Are Scorpio and Gemini a good match?", "Natal chart for 6 July 1992, 04:15, Porto", "I don't believe in it, obviously, but what's in store for Aries this week?"]
'get election results: Return the votes and winners of an election.':
  tools: ["ballotReturns: Tallies, turnout and seats by constituency and year"]
  requests: ["Show the 2019 UK general election results", "how did Ohio go in 2008", "Who took my constituency last time, and by how much?", "Turnout and party shares in Bavaria, Bundestag 2021", "No opinions, just the vote counts for the mayoral race"]
'get betting odds: Return bookmaker odds for a sporting event.':
  tools: ["sportsbook.lines: Moneyline, spread and totals across bookies"]
  requests: ["Get the odds for the Arsenal match", "what price is the favourite in the Grand National", "Who do the bookies fancy on Sunday?", "Spread and over/under for Chiefs at Bills, 17 Nov", "Not placing a bet, only curious what Norris is priced at for the title"]
'find device: Locate a lost phone, laptop or tracker tag and make it ring.':
  tools: ["findMy.locate: Shows a gadget's last position and plays a sound on it"]
  requests: ["Find my phone", "make my keys beep", "I can't see my earbuds anywhere", "Locate 'Jo's iPad', last had it on the 8:15 to Leeds", "Don't wipe it yet, just show me where the laptop is"]
'share location: Send a live location to a contact.':
  tools: ["start_live_tracking: Lets a chosen person follow the user's whereabouts for a while"]
  requests: ["Share my location with Mum", "let Dev follow me on the map till I'm home", "Carla has no idea where in the park I am", "Live location to +44 7700 900312 for 2 hours", "Walking back alone, no need to ring Tess, just let her track me"]
'view security camera: Show the live feed or recorded clips of a home camera.':
  tools: ["doorbell.stream: Opens video from a surveillance cam, now or at a past time"]
  requests: ["Show the front door camera", "let me peek at the nursery", "Who's on the porch?", "Driveway footage from 02:00 to 02:30 last night", "Probably just a fox, but put the garden cam up"]
'arm security system: Arm or disarm the home burglar alarm.':
  tools: ["setAlarmPanelMode: Switches intrusion protection to away, stay or off"]
  requests: ["Arm the security system", "put the house in away mode", "The cleaner's arriving and the burglar alarm is still on", "Arm stay for zones 1 and 3, leave the garage sensor out", "Night night, set the intruder alarm downstairs"]
'control blinds: Open or close motorised blinds and curtains.':
  tools: ["cover.set_position: Raises or lowers shades to a percentage"]
  requests: ["Close the bedroom blinds", "let some daylight in", "The sun's glaring right through the study window onto my screen", "Kitchen shades to 40%", "Leave the lamps, just draw the curtains"]
'operate garage door: Open or close the garage door or gate.':
  tools: ["gateOpener: Triggers the motor on a driveway gate or garage"]
  requests: ["Open the garage", "roll the shutter down behind me", "The delivery van's stuck outside our gate", "Close garage door 2, the one by the bins", "Silly me, drove off with the garage wide open, shut it"]
'water garden: Run or stop the garden sprinklers.':
  tools: ["irrigation.run_zone: Opens a watering valve for some minutes"]
  requests: ["Turn on the sprinklers", "give the tomatoes a drink", "The lawn's looking parched", "Drip line zone 4 for 15 minutes", "It never did rain, so water the beds after all"]
'send robot vacuum: Send the robot vacuum to clean a room or return to its dock.':
  tools: ["roomba_mission: Starts sweeping or mopping chosen areas, or recalls the robot"]
  requests: ["Vacuum the living room", "get the Roomba going", "There are crumbs all over the kitchen floor", "Mop hallway and bathroom, 2 passes, guests come at 7", "Baby's awake now so the hoover can do upstairs"]
'feed pet: Dispense food from an automatic pet feeder.':
  tools: ["feeder.dispense: Releases portions of kibble"]
  requests: ["Feed the cat", "drop some kibble for Biscuit", "I'm stuck at work and the dog hasn't had dinner", "Two 20 g portions from the utility room feeder", "Fine, she wins, give her a little more food"]
'control tv: Turn the television on or off and change its channel or input.':
  tools: ["tvRemote: Sends power, source and channel commands to the set"]
  requests: ["Turn on the TV", "flick over to BBC Two", "The telly's still on the PlayStation input", "Lounge TV to HDMI 3", "Nobody's watching it, switch the box off"]
'cast screen: Mirror a screen or stream to a TV or projector.':
  tools: ["airplay.start: Beams this device's display to a wireless receiver"]
  requests: ["Cast my screen to the TV", "throw this up on the big display", "Nobody can see these photos on my tiny phone", "Mirror the laptop to 'Boardroom Chromecast'", "Everyone's here now, beam it to the projector"]
'broadcast announcement: Speak a message on the smart speakers around the home.':
  tools: ["intercom_say: Plays a spoken notice in one room or all of them"]
  requests: ["Announce that dinner is ready", "tell the whole house we leave in five", "The kids upstairs can't hear me calling them down", "Broadcast 'taxi is here' on the attic and kitchen speakers", "Don't text him, say 'bins please' through his bedroom Echo"]
'get energy usage: Report household electricity, gas or water consumption.':
  tools: ["smartMeter.history: kWh used and cost over a period"]
  requests: ["Show my electricity usage this month", "see how much power the house is pulling", "Did we burn more gas than last January?", "Half-hourly kWh for 3 to 9 December", "That bill was a shock, break our consumption down by day"]
'submit meter reading: Send a meter reading to a utility supplier.':
  tools: ["post_reading: Reports the dial figures to the energy or water company"]
  requests: ["Submit my gas meter reading", "tell Octopus the dial says 20418", "They keep estimating, and the real figure is 7731", "Electric day 45120, night 18377, account A-55102, taken 30 Sept", "Finally got into the cupboard! Water meter's 0914, send it in"]
'report outage: Tell a provider that power, water or broadband is down.':
  tools: ["utility.logFault: Registers a loss of supply at an address"]
  requests: ["Report a power cut", "let the water company know our taps are dry", "The broadband's been dead since morning and Virgin haven't been told", "Log an outage at 14 Alder Road, out since 18:20", "It's not our fuses, the whole street's dark, so report it"]
'precondition car: Remotely start, heat or cool a car.':
  tools: ["vehicle.climate_on: Runs the cabin heater, defroster or AC before a drive"]
  requests: ["Warm up the car", "get the AC going in the Tesla", "My windscreen's frozen solid and I leave in ten", "Cabin to 21 with the driver's seat heater on, in the Volvo", "Not the house, I meant cool the car down"]
'get vehicle status: Report the fuel, charge, tyre pressure and mileage of a car.':
  tools: ["carTelemetry: Reads range, odometer and warnings from a connected vehicle"]
  requests: ["Check my car's fuel level", "read me the odometer", "Has the Leaf got enough range for tomorrow?", "Tire pressures and fault codes on the 2021 F-150", "Before we set off, is the car showing any warnings?"]
'charge vehicle: Start, stop or schedule the charging of an electric car.':
  tools: ["wallbox.session: Controls EV charging and its target percentage"]
  requests: ["Start charging the car", "juice up the Ioniq", "It's plugged in but I need it full by morning", "Charge to 80% between 00:30 and 04:30", "Rates just dropped, so let the wallbox go"]
'request roadside assistance: Call out a breakdown or towing service.':
  tools: ["dispatchRecovery: Sends a patrol for a flat, dead battery or tow"]
  requests: ["I need roadside assistance", "get the AA out to me", "Engine died and I'm on the hard shoulder", "Tow truck to I-80 mile 142 eastbound, blue Civic, member 600218", "Thought I could change the tyre myself. I can't. Send someone"]
'pay for parking: Start or extend a paid parking session.':
  tools: ["ringgo_pay: Buys time for a number plate in a parking zone"]
  requests: ["Pay for two hours of parking", "feed the meter", "My parking runs out in five minutes and I'm still at the dentist", "Zone 40817, plate KX19 TBV, until 17:30", "Found a space, don't let me get a ticket, pay for an hour"]
'unlock shared bike: Rent a nearby shared bicycle or scooter.':
  tools: ["micromobility.startTrip: Releases a dock bike or e-scooter for hire"]
  requests: ["Unlock this scooter", "grab me a Lime", "I'm at the Citi Bike dock and want to ride one", "Hire bike 20754 at Waterloo station", "Forget the cab, I'll take one of these rental e-bikes"]
'check in for flight: Check in for a booked flight and get the boarding pass.':
  tools: ["airline_checkin: Confirms a passenger, assigns a seat and issues the pass"]
  requests: ["Check me in for my flight", "sort my boarding card for tomorrow", "We fly in six hours and still have no boarding passes", "Online check-in, ref QX7P2L, surname Haddad, aisle if possible", "The 24-hour window just opened, do it now for the Oslo flight"]
'order groceries: Place a supermarket order for a delivery slot.':
  tools: ["instacart.checkout: Buys a basket of food shopping and books its drop-off"]
  requests: ["Order my usual groceries", "get the weekly shop sent round from Tesco", "Fridge is bare and I can't get to the store, I need a delivery", "2 litres of milk, 12 eggs and rice from Ocado, Saturday 9-10", "Don't just list them, actually buy those ingredients for tonight"]
'send flowers: Order flowers or a gift for delivery to someone.':
  tools: ["floristOrder: Has a bouquet or hamper delivered with a card"]
  requests: ["Send flowers to my mother", "get a dozen roses over to Amara", "It's our anniversary and nothing's on its way to her yet, tulips maybe?", "Lilies, about 45 pounds, to 8 Mill Lane on 3 May, card 'Get well soon'", "She's been so kind, let's surprise her with a bouquet on Friday"]
'ship parcel: Buy postage and arrange for a parcel to be collected.':
  tools: ["create_shipping_label: Books a courier and returns the label"]
  requests: ["Ship this package to my sister", "have DHL come for the box", "The buyer's paid and I've no postage label", "2.4 kg, 30x20x15, from 10115 Berlin to 75011 Paris, express", "All taped up at last, book the courier"]
'hire tradesperson: Request a plumber, cleaner or other home service.':
  tools: ["homeServices.postJob: Gets a local pro out for a repair or chore"]
  requests: ["Hire a plumber for my leaking sink", "get somebody round to put this wardrobe together", "Half the sockets are dead and it's beyond me", "End of tenancy clean, 2 bed flat in SE15, on the 28th, up to 180", "I'm not going up that ladder again, find a guy to do the gutters"]
'get bin collection: Look up rubbish and recycling collection days for an address.':
  tools: ["waste_calendar: Next pickup dates for trash, recycling and garden waste"]
  requests: ["When is my next bin collection?", "see what day the garbage truck comes", "Is it the blue one or the black one out tonight?", "Recycling pickups for 22 Birch Close over Christmas", "Missed them again, typical. When are the binmen back?"]
'report street problem: Report a pothole, broken streetlight or dumping to the council.':
  tools: ["city311.submit: Files a public works complaint with a location"]
  requests: ["Report a pothole on my road", "tell the city about the graffiti by the school", "Someone's dumped a mattress in our lane and the council doesn't know", "Lamp post 17 on Station Parade, out since 2 Feb, log it", "Moaning won't fix that blocked drain, so file it with 311"]
'refill prescription: Ask a pharmacy for a repeat of a medication.':
  tools: ["rxRenew: Orders another supply of an existing prescription"]
  requests: ["Refill my prescription", "get Boots to do another month of my tablets", "I'm down to my last three sertraline", "Rx 6620194, metformin 500 mg, pickup at the Elm St CVS", "Don't let me run out of inhalers before the trip, reorder"]
'log medication: Record that a dose of medicine was taken.':
  tools: ["meds.mark_taken: Adds a dose and its time to the adherence record"]
  requests: ["Log that I took my pills", "tick off this morning's thyroxine", "Just had two paracetamol, that should go in my med tracker", "Record 8 units of insulin at 12:45", "No reminder needed, I've swallowed it, just mark the dose"]
'log meal: Record food or drink in a diet diary.':
  tools: ["foodDiary.add: Enters what was eaten toward today's calorie total"]
  requests: ["Log a chicken salad for lunch", "put that latte in MyFitnessPal", "Breakfast was porridge and a banana, it's not tracked yet", "Dinner 14 May: 180 g salmon, 200 g potatoes, 500 ml water", "Don't judge, just add three doughnuts to today"]
'get lab results: Retrieve medical test results from a patient portal.':
  tools: ["mychart_results: Returns the patient's bloodwork and imaging reports"]
  requests: ["Show my latest blood test results", "pull up what the hospital found on my scan", "Is my cholesterol panel back?", "HbA1c and ferritin from the 11 March draw", "Been too nervous to look all week, okay, open my labs"]
'book fitness class: Reserve a place in a gym class or on a sports court.':
  tools: ["gym.reserveSpot: Signs a member up for a session, lane or court"]
  requests: ["Book me into spin tonight", "bag us a padel court", "I'd like a mat at tomorrow's 7am yoga", "Reformer pilates with Keisha, Thu 18:15, Riverside branch", "No more excuses, sign me up for Saturday bootcamp"]
'file insurance claim: Start a claim on an insurance policy.':
  tools: ["submitLossNotice: Reports damage or theft to the insurer for payout"]
  requests: ["File a claim for my stolen bike", "get Aviva to cover the burst pipe", "Someone reversed into my car and my insurer hasn't heard yet", "Policy HM-44021, storm damage on 7 Jan, roof, about 3,200", "I wasn't going to claim for the phone, but at that price, do it"]
'get insurance quote: Get premium quotes for car, home, travel or life cover.':
  tools: ["premium.compare: Prices policies from several insurers for a risk"]
  requests: ["Get me car insurance quotes", "shop around for cover on the flat", "What would it cost to insure a two-year-old spaniel?", "Travel cover, 2 adults, Japan, 4-18 April, including skiing", "I'm not accepting that renewal, see what other insurers would charge"]
'check credit score: Retrieve the credit score and report of the user.':
  tools: ["bureau_report: Current rating and the factors affecting it"]
  requests: ["Check my credit score", "pull my Experian file", "How do I look to lenders right now?", "TransUnion score and any hard searches since June", "Paid off the card, woo! Has my FICO moved?"]
'dispute charge: Contest a card transaction with the bank.':
  tools: ["openChargeback: Challenges a payment as fraudulent or wrong"]
  requests: ["Dispute this charge on my card", "get the bank to claw back that payment", "There's 89.99 on my Visa that I never spent", "Chargeback the 12 Aug 340.00 to SunTours, billed twice", "Don't freeze the card, only contest the gym's last debit"]
'set budget: Set a spending limit for a category.':
  tools: ["ynab.assign: Caps how much may go on something each month"]
  requests: ["Set a monthly grocery budget of 400", "cap takeaways at fifty quid", "My clothes allowance needs to come down to 75", "Entertainment limit $120 from 1 July, warn me at 80%", "Don't let me blow more than 30 a week on coffee"]
'cancel subscription: End a recurring paid membership or service.':
  tools: ["membership_terminate: Stops a plan from renewing"]
  requests: ["Cancel my Netflix subscription", "get me out of Audible", "I'm still paying for a magazine I never read", "End the Adobe plan before it renews on 21 March", "It's been great, but I don't want another month of HelloFresh"]
'top up phone: Add credit or data to a mobile plan.':
  tools: ["airtimeRecharge: Buys prepaid minutes or a data bundle for a number"]
  requests: ["Top up my phone with 10 pounds", "stick another 5 gigs on my SIM", "I've run out of mobile data", "Recharge 0803 555 0142 with 2000 naira", "Don't change my tariff, only add some credit"]
'block caller: Block calls and texts from a phone number.':
  tools: ["phone.denylist_add: Stops a number from ringing or messaging the user"]
  requests: ["Block this number", "bar whoever just rang", "That double glazing firm phones me five times a day and I want it stopped", "Block 020 7946 0958 for calls and SMS", "I never want a call from my ex again, see to it"]
'set parental controls: Limit the screen time, content or internet access of a child.':
  tools: ["familyLink.restrict: Applies curfews and age filters to a kid's device"]
  requests: ["Limit Mia's tablet to an hour a day", "cut the boys' internet until homework's done", "My nine-year-old can get at 18-rated games", "Oscar's Switch: off 20:00 to 07:00 on school nights", "She's earned it, give her 30 extra minutes on the iPad"]
'edit playlist: Create a playlist or add and remove its songs.':
  tools: ["spotify_playlist_modify: Saves tracks to a named mix, or takes them out"]
  requests: ["Add this song to my running playlist", "put together a mix called Road Trip", "That Coldplay track doesn't belong in my Chill list", "Add Dreams and Go Your Own Way to 'Dad's 60th'", "Don't play it now, just save it to Favourites 2025"]
'renew library loan: Renew or reserve a book at the public library.':
  tools: ["opac.renewOrHold: Extends a borrowed item or places a hold on a title"]
  requests: ["Renew my library books", "put me in the queue to borrow Wolf Hall", "Middlemarch is due back tomorrow and I'm only halfway", "Extend item 3011400872 on card 55019 by three weeks", "Don't buy it, reserve the copy at my local branch"]
'search jobs: Find job vacancies by role, location and salary.':
  tools: ["indeed_listings: Returns open positions matching a title and area"]
  requests: ["Find nursing jobs in Glasgow", "see who's hiring baristas round here", "Are there any remote openings for technical writers?", "Data analyst roles in Austin, $90k+, posted in the last 7 days", "That's it, I've had enough of this place, show me what else is going for accountants"]
