# Model-written: further definitions and requests for each kind of tool.
'reset password: Reset or change the password of a user account.':
  tools: ["idp.set_credential: Replaces a member's login secret with a temporary one or emails a recovery link."]
  requests: ["Reset Dana's password please", "can you change my password for the staff portal?", "I've forgotten what I log in with and none of my guesses work", "send a password reset to k.osei@brightmill.example"]
  follow_ups: ["reset his too", "give her a new password then"]
'enable two factor: Set up multi-factor authentication for an account.':
  tools: ["security.enroll_mfa: Starts 2FA enrolment by authenticator app, SMS or hardware key. Returns the setup secret and backup codes."]
  requests: ["turn on 2FA for me", "Could you hook my login up to an authenticator app?", "A password alone isn't enough, I want a code asked for at every sign-in", "Enrol user 4471 in MFA using text messages"]
  follow_ups: ["add two-step to that one", "switch it on for them as well"]
'create user: Create a new user account.':
  tools: ["directory.provision_member: Registers a person in the organisation with a name, email and initial login. Returns the member ID."]
  requests: ["Make an account for our new intern", "can we get Tomasz set up with a login?", "Ines starts Monday and doesn't exist in the system yet", "add user lbarros, email l.barros@fernco.example, dept Finance"]
  follow_ups: ["one for her too", "go ahead and register him"]
'deactivate user: Suspend or disable a user account.':
  tools: ["admin.suspend_member: Blocks a person from logging in while keeping their data and history."]
  requests: ["Disable Greg's account", "would you freeze the contractor's login until further notice?", "Marta left the company today and shouldn't be able to sign in to anything", "suspend user u_88213"]
  follow_ups: ["deactivate the inactive ones", "shut his account off"]
'unlock account: Restore sign-in for a locked or suspended account.':
  tools: ["idp.clear_lockout: Lifts a lockout or suspension and zeroes the failed-attempt counter so the person can log in again."]
  requests: ["unlock my account", "Can you reactivate Bea? She's back from leave", "Omar mistyped his password five times and now he's locked out", "Lift the lockout on CORP\\jwhitley"]
  follow_ups: ["unblock her", "let him back in"]
'grant access: Give a user a role or permission on a resource.':
  tools: ["iam.add_binding: Assigns a viewer, editor or admin role to a principal on a project, bucket or workspace."]
  requests: ["Give Noor admin rights on the billing project", "could you let the QA team into staging?", "Felix can only view the dashboard and he needs to be able to edit", "grant read on bucket acme-reports to svc-etl@acme.example"]
  follow_ups: ["make her an editor there", "same rights for Paul"]
'revoke access: Remove a user''s role or permission on a resource.':
  tools: ["iam.remove_binding: Withdraws a principal's privileges on one project or item. The account itself stays active."]
  requests: ["Take away Liam's admin rights", "can you kick the agency off our analytics workspace?", "The interns shouldn't be able to see payroll any more", "revoke write on db orders_prod from user tkeane"]
  follow_ups: ["remove his access", "strip that role from both"]
'list permissions: Show who has access to a resource and at what level.':
  tools: ["acl.get_policy: Returns every user and group on an item's access control list with their roles."]
  requests: ["Who can see the HR folder?", "show me everyone with rights on the prod database", "The auditor wants to know which people can edit the ledger", "print the ACL for projects/atlas-42"]
  follow_ups: ["who else has access?", "and their roles on that one?"]
'create api key: Issue a new API key or access token.':
  tools: ["developer.mint_token: Generates a scoped secret for programmatic use, with optional expiry. The value is shown once."]
  requests: ["Generate a new API key", "can I get a read-only personal access token?", "My script has no credential to authenticate with yet", "issue a key named ci-deploy for project prj_702, 90 day expiry"]
  follow_ups: ["another one for staging", "mint one with that scope"]
'revoke api key: Invalidate or rotate an existing API key or token.':
  tools: ["developer.disable_token: Cancels a secret immediately so calls using it fail, optionally rolling it to a replacement."]
  requests: ["Revoke my old API token", "could you rotate the production key?", "Our secret key ended up in a public commit and has to stop working", "kill key_3f9a21"]
  follow_ups: ["invalidate the unused ones", "roll that key"]
'sign out sessions: End active login sessions on a user''s devices.':
  tools: ["auth.terminate_logins: Forces logout on one or all browsers and phones where a person is logged in."]
  requests: ["Log me out everywhere", "can you sign Hana out of all her devices?", "I left myself logged in on the hotel computer", "end session sess_77c1 for user mbright"]
  follow_ups: ["boot all but this one", "sign that iPad out"]
'save memory: Store a fact or preference about the user for later conversations.':
  tools: ["memory.add_observation: Persists a detail about the person to long-term storage so it is known in future chats."]
  requests: ["Remember that I'm vegetarian", "can you keep in mind for next time that my son's called Arlo?", "You should know from now on that I never fly overnight", "memorise my loyalty number, BA 40417726"]
  follow_ups: ["remember that", "hang on to it for future chats"]
'recall memory: Retrieve facts the assistant has stored about the user.':
  tools: ["memory.retrieve_facts: Looks through long-term storage for what is known about the person and returns matching entries."]
  requests: ["What do you remember about me?", "tell me which allergies you have down for me", "You had my shoe size saved and I need it now", "pull up the memory stored under home_address"]
  follow_ups: ["what else do you know about her?", "did you have that remembered?"]
'update memory: Correct a fact the assistant has stored.':
  tools: ["memory.revise_entry: Overwrites an outdated or mistaken remembered detail with the right value."]
  requests: ["Update what you know about me, I live in Leeds now", "can you fix your memory of my job? I'm a nurse, not a doctor", "You've got my daughter down as six but she's seven", "change memory mem_204 to say I prefer aisle seats"]
  follow_ups: ["correct that one to Tuesday", "that's outdated, make it Berlin"]
'forget memory: Delete a stored fact from the assistant''s memory.':
  tools: ["memory.erase_entry: Permanently drops one remembered detail from long-term storage."]
  requests: ["Forget what I told you about my salary", "could you stop remembering my old address?", "I'm not comfortable with you holding on to my diagnosis", "erase memory mem_918"]
  follow_ups: ["forget that one", "drop those two facts"]
'search conversation history: Find messages in past conversations with the assistant.':
  tools: ["chats.find_past: Runs a keyword or semantic lookup over earlier sessions with the AI and returns excerpts with dates."]
  requests: ["Find the chat where we planned the Lisbon trip", "what did you tell me last week about sourdough?", "We worked out a regex together a while ago and I've lost it", "search our old conversations for INV-2209"]
  follow_ups: ["did we discuss that before?", "look in older chats too"]
'clear conversation history: Delete past conversations with the assistant.':
  tools: ["chats.purge_threads: Erases earlier AI sessions, singly or by date range. Cannot be undone."]
  requests: ["Wipe my chat history", "can you delete all our conversations from last month?", "I want no trace left of the talks we've had", "remove conversation conv_5512 from my history"]
  follow_ups: ["clear those chats", "erase the older threads too"]
'export conversation: Save or share a transcript of a conversation.':
  tools: ["chats.download_transcript: Writes a session out as Markdown, PDF or JSON, or returns a shareable link to it."]
  requests: ["Export this chat as a PDF", "can I get a link to our conversation to show my boss?", "I'd like an offline copy of everything we've said here", "save the transcript of conv_310 to ~/notes/planning.md"]
  follow_ups: ["export that thread", "same chat, as markdown"]
'update assistant settings: Change the assistant''s language, voice, tone or other preferences.':
  tools: ["assistant.set_preference: Adjusts how the AI speaks and responds, including locale, speech persona, formality and verbosity."]
  requests: ["Switch your voice to the British one", "could you set your replies to short by default?", "Your speaking speed is too fast for me, I want it slower permanently", "set assistant language to pt-BR"]
  follow_ups: ["use the second voice", "put that setting back to formal"]
'get assistant settings: Show the assistant''s current configuration and preferences.':
  tools: ["assistant.read_config: Returns the AI's active locale, voice, response style and other options without altering them."]
  requests: ["Show me your current settings", "which voice are you set to?", "I can't recall how I configured you", "what's the value of your response_style option?"]
  follow_ups: ["and your language setting?", "is that option on now?"]
'start instance: Power on a stopped server or container.':
  tools: ["compute.boot_vm: Brings a halted virtual machine or container up and returns its state."]
  requests: ["Start the staging server", "can you fire up the postgres container again?", "The dev box was shut down overnight and I need it running", "power on i-0b72c9e41d"]
  follow_ups: ["boot it up", "start the stopped ones"]
'stash changes: Shelve or reapply uncommitted work in a repository.':
  tools: ["git.stash: Sets dirty working-tree edits aside without committing, or pops them back."]
  requests: ["stash my changes", "Can you pop the last stash?", "I need a clean tree for a minute but these edits aren't ready to commit", "apply stash@{2} in ~/src/billing"]
  follow_ups: ["shelve those for now", "ok, unstash them"]
'search repositories: Find code repositories by name, topic or owner.':
  tools: ["github.find_repos: Queries hosted projects by keyword, language, organisation or stars. Returns names and descriptions."]
  requests: ["Find GitHub repos for parsing PDFs in Rust", "are there any popular open source kanban projects?", "I'm after a well-starred repo that implements Raft", "search repos under org:hashicorp with topic consul"]
  follow_ups: ["any similar repos in Go?", "other projects by that owner"]
'send http request: Call a URL or API endpoint and return the response.':
  tools: ["http.call_endpoint: Performs a GET, POST, PUT or DELETE with custom headers and body. Returns status code and payload."]
  requests: ["Hit the health endpoint and show me the response", "can you curl our orders API?", "I need to see what status and JSON that route gives back", "POST {'qty': 2} to https://api.shop.example/v1/cart"]
  follow_ups: ["try it with PUT", "same call with the auth header"]
'create webhook: Register a URL to be called when an event occurs.':
  tools: ["hooks.add_subscription: Subscribes a callback endpoint to chosen events so that it receives a POST on each one."]
  requests: ["Add a webhook for new orders", "could you set up a callback that fires on every push?", "Our server needs to get pinged whenever a payment fails", "register https://hooks.acme.example/pay for invoice.paid"]
  follow_ups: ["add a hook for refunds too", "point one at that URL"]
'schedule job: Run a script or task on a recurring schedule.':
  tools: ["cron.add_entry: Sets a command to execute repeatedly according to a crontab expression or interval."]
  requests: ["Run the backup script every night at 2", "can you set up a cron for the weekly cleanup?", "This import should happen by itself each hour", "schedule /opt/etl/load.sh at */15 * * * *"]
  follow_ups: ["make it run daily", "cron that for Mondays"]
'clear cache: Purge cached content from a CDN or application cache.':
  tools: ["cdn.invalidate_paths: Evicts stored copies at the edge or in the app layer, by URL, tag or in full."]
  requests: ["Flush the CDN cache", "can you purge Cloudflare for the homepage?", "We deployed an hour ago and visitors are still served the old stylesheet", "invalidate /assets/* on distribution E2QW81"]
  follow_ups: ["purge those too", "bust the cache for it"]
'look up domain: Get DNS, WHOIS or availability details for a domain.':
  tools: ["dns.query_name: Returns A, MX and TXT records, registrar, expiry, and whether a hostname is free to register."]
  requests: ["Is pinebakery.com still available?", "check the MX records for our domain", "I'd like to know who registered that web address and when it expires", "whois larkfield.example"]
  follow_ups: ["what about the .io?", "its nameservers too"]
'list users: List or look up user accounts in a system.':
  tools: ["directory.get_members: Returns the accounts in a workspace, filterable by name, email, status or last login."]
  requests: ["List all the users in our tenant", "does Keiko have an account with us?", "I need a roster of logins that haven't been used since March", "look up the account for r.diaz@northway.example"]
  follow_ups: ["only the suspended accounts", "next page of users"]
'join datasets: Combine two tables or files on a shared column.':
  tools: ["dataframe.merge_on_key: Matches rows from two CSV, Excel or Parquet sources by a common field, with inner, left or outer logic."]
  requests: ["Join orders to customers on customer id", "can you match these two sheets up by email?", "Prices are in one table and stock in another, I want them side by side per SKU", "left join sales.csv with regions.csv on store_id"]
  follow_ups: ["merge those two by date", "make it an outer join"]
'search web: Search the internet and return the top results for a query.':
  tools: ["brave.web_query: Looks something up online and returns ranked titles, links and snippets."]
  requests: ["Google the best budget standing desks", "can you look online for when the new ring road opens?", "I need up-to-date info on the rules for e-scooters in Ireland", "search for error 0x80070057 on site:microsoft.com"]
  follow_ups: ["look that up online", "more results please"]
'search images: Find pictures on the web that match a query.':
  tools: ["serp.image_results: Returns online photos and illustrations for a keyword, with thumbnails, source pages and licence."]
  requests: ["Find pictures of green kitchens", "what does a pangolin look like? show me some", "I need a few stock shots of mountains for inspiration", "image search for IKEA 803.607.43"]
  follow_ups: ["more pics like the third", "any with a transparent background?"]
'search videos: Find online videos by keyword or channel.':
  tools: ["youtube.find_clips: Queries uploads by phrase or creator and returns titles, durations and watch links."]
  requests: ["Find a video on fixing a dripping tap", "any good YouTube tutorials for Blender?", "I'd learn this knot quicker by watching someone tie it", "search @veritasium for videos about magnets"]
  follow_ups: ["shorter clips please", "more from that channel"]
'get video transcript: Fetch the captions of an online video as text.':
  tools: ["youtube.get_subtitles: Downloads the existing subtitle track of a hosted clip and returns timestamped lines."]
  requests: ["Get the transcript of this YouTube video", "can you pull the subtitles from that talk?", "I'd rather read what's said in the lecture on YouTube than watch it", "captions for youtu.be/k3Vb8xQp2Lw please"]
  follow_ups: ["transcript of the first one", "grab its captions in Spanish"]
'search papers: Find academic publications by topic, author or year.':
  tools: ["scholar.query_literature: Looks through journals and preprints and returns titles, abstracts, DOIs and citation counts."]
  requests: ["Find recent papers on sleep and memory", "has anyone published research on microplastics in soil?", "My lit review needs peer-reviewed studies about remote work", "search arXiv cs.CL for Manning, 2021 onward"]
  follow_ups: ["other studies by her", "anything newer in the journals?"]
'format citation: Produce a bibliographic reference in a chosen style.':
  tools: ["refs.build_reference: Renders a source from a DOI, ISBN or URL as APA, MLA, Chicago, Harvard or BibTeX."]
  requests: ["Cite this article in APA", "can you give me a Harvard reference for that book?", "My bibliography entry for the Kahneman book has to be in Chicago style", "BibTeX for doi 10.1038/nature14539"]
  follow_ups: ["now in MLA", "cite the second one"]
'look up encyclopedia: Retrieve the encyclopedia article on a subject.':
  tools: ["wikipedia.get_page: Fetches the summary or full entry for a person, place or topic."]
  requests: ["Pull up the Wikipedia page on the Hanseatic League", "what does Wikipedia say about Ada Lovelace?", "I want the reference entry on plate tectonics to read through", "get wiki article Battle_of_Hastings"]
  follow_ups: ["and the entry on her father", "wiki that"]
'crawl website: Follow the links on a site and collect all of its pages.':
  tools: ["spider.traverse_site: Recursively visits every URL under a starting address up to a set depth and returns each one's content."]
  requests: ["Crawl our whole docs site", "can you spider the blog and grab every post?", "I need the content of all the pages on that site, not only the front one", "crawl https://help.orbit.example to depth 3"]
  follow_ups: ["go through its subpages too", "crawl one level deeper"]
'extract tables: Pull tabular data out of a PDF or web page.':
  tools: ["tabula.read_grids: Detects rows and columns inside PDF or HTML documents and returns them as CSV or JSON."]
  requests: ["Pull the tables out of this PDF", "can you get that page's pricing grid as rows and columns?", "The figures are stuck in a table in the annual report and won't copy cleanly", "extract the table on page 14 of q3_results.pdf"]
  follow_ups: ["grab its second table too", "the tables from that one"]
'answer from documents: Answer a question using passages retrieved from indexed documents.':
  tools: ["rag.ask_corpus: Finds relevant chunks in the ingested knowledge base and replies with a grounded, cited response."]
  requests: ["What does our handbook say about parental leave?", "check the knowledge base and tell me the refund window", "Somewhere in the contracts I uploaded is the notice period, and I need it", "ask collection hr-policies whether contractors get sick pay"]
  follow_ups: ["do the docs cover exceptions?", "what do they say about overtime?"]
'index documents: Add files to a searchable knowledge index.':
  tools: ["rag.ingest_files: Chunks and embeds PDF, DOCX and Markdown into a vector store for later retrieval."]
  requests: ["Index these manuals", "can you load the new policies into the knowledge base?", "The onboarding guides aren't searchable by the bot yet", "ingest /data/contracts/*.pdf into collection legal"]
  follow_ups: ["embed those as well", "add it to the index"]
'fill pdf form: Enter values into the fields of a PDF form.':
  tools: ["pdf.populate_fields: Writes supplied data into AcroForm text boxes and checkboxes and saves the completed copy."]
  requests: ["Fill in this W-9 with my details", "could you complete the visa application PDF for me?", "The claim form is still blank and needs my name and policy number on it", "in lease_form.pdf set Tenant to Ana Ruiz and tick Pets"]
  follow_ups: ["fill the other one the same", "put today's date in that field"]
'check plagiarism: Compare a text against published sources for copied passages.':
  tools: ["originality.scan_text: Matches writing against web and journal content. Returns a similarity score and the overlapping sources."]
  requests: ["Run a plagiarism check on my essay", "was any of this article lifted from somewhere else?", "This student's paragraph sounds suspiciously like something already in print", "similarity report for thesis_ch2.docx"]
  follow_ups: ["is that one original?", "check the rest for copying"]
'analyze sentiment: Rate a text as positive, negative or neutral.':
  tools: ["nlp.score_polarity: Returns how favourable or unfavourable a passage is, with a confidence value."]
  requests: ["Run sentiment on these reviews", "are the comments mostly happy or angry?", "I can't tell whether this customer is pleased or fed up", "score the sentiment of each row in feedback_may.csv"]
  follow_ups: ["how negative is that one?", "the mood of those replies?"]
'extract entities: Identify the people, places, organisations and keywords in a text.':
  tools: ["nlp.tag_names: Runs NER on a passage and returns persons, companies, locations and key phrases with offsets."]
  requests: ["Pull out all the names and companies in this article", "which people and places does this text mention?", "I need a list of every organisation that appears in the filing", "run NER on press_release_07.txt"]
  follow_ups: ["just the locations in it", "keywords from that one too"]
'detect language: Determine which language a text is written in.':
  tools: ["nlp.identify_locale: Guesses the tongue of a string and returns its ISO 639 code and probability. Does not translate."]
  requests: ["What language is this?", "identify the language of each of these messages", "I can't tell if this note is Danish or Norwegian", "detect the language of ticket_8841.txt"]
  follow_ups: ["and the second, which language?", "is that Portuguese?"]
'classify text: Assign a text to one of a set of categories.':
  tools: ["nlp.predict_label: Picks the best-fitting class for a passage from supplied labels and returns scores."]
  requests: ["Sort these messages into billing, bug or feature request", "which topic does this article fall under: sport, politics or tech?", "Every survey comment needs one of our five labels", "categorise the lines of inquiries.txt as sales or support"]
  follow_ups: ["which bucket is that in?", "classify the rest"]
'create diagram: Draw a flowchart, mind map or other diagram from a description.':
  tools: ["mermaid.render_chart: Turns a written outline into a sequence, flow, ER or org graphic. Returns SVG or PNG."]
  requests: ["Draw a flowchart of our refund process", "can you make a mind map of these ideas?", "The login flow would be clearer as boxes and arrows", "ER diagram for the tables in schema.sql"]
  follow_ups: ["diagram that", "sketch those steps as a flow"]
'generate qr code: Encode a link or text as a QR code.':
  tools: ["qr.make_image: Produces a scannable square PNG or SVG holding a URL, Wi-Fi login or plain string."]
  requests: ["Make a QR code for our menu", "can I get a scannable code for the guest wifi?", "People should be able to point their phone at the poster and land on the signup page", "QR for https://fete.example/rsvp, 600px"]
  follow_ups: ["turn that into a QR", "a code for the other link too"]
'scan barcode: Decode a barcode or QR code in an image.':
  tools: ["vision.read_code: Locates EAN, UPC, Code 128 and QR symbols in a picture and returns their contents."]
  requests: ["Scan the barcode in this photo", "where does this QR code lead?", "I've got a picture of the parcel's barcode and need the number it holds", "decode the QR in IMG_2291.jpg"]
  follow_ups: ["scan the other one", "what does that code contain?"]
'shorten url: Create a short link that redirects to a long address.':
  tools: ["bitly.make_link: Returns a compact alias forwarding to the given URL, with an optional custom slug."]
  requests: ["Shorten this link", "can you give me a bitly for the survey?", "This address is way too long to fit in a text", "tiny link for https://shop.example/spring/sale?utm_source=flyer&ref=22"]
  follow_ups: ["shorten it", "short links for both"]
'calculate date: Add time to a date or count the days between two dates.':
  tools: ["calendar_math.offset_or_diff: Shifts a day by weeks, months or business days, or returns the interval separating two."]
  requests: ["How many days until Christmas?", "work out the date 90 days from today", "The notice period is six weeks from 3 March and I need the end date", "days between 2024-02-11 and 2025-07-30"]
  follow_ups: ["plus ten working days", "how long ago was that?"]
'get current location: Return where the device is right now.':
  tools: ["device.get_position: Reads GPS and returns this phone's latitude, longitude and nearest street address."]
  requests: ["Where am I?", "get my current coordinates", "I'm lost and have no idea what street this is", "read the GPS position of this device, pixel-8-work"]
  follow_ups: ["and where am I now?", "check my position again"]
'list recent files: Show the files that were opened or edited most recently.':
  tools: ["drive.get_recents: Returns documents ordered by last viewed or modified time."]
  requests: ["Show my recent files", "what documents was I working on yesterday?", "I just closed something and can't remember what it was called", "last ten files edited in ~/Documents/Clients"]
  follow_ups: ["and the ones before those?", "only today's recents"]
'tag file: Attach a label or colour tag to a file.':
  tools: ["finder.apply_label: Marks a document or folder with a keyword or coloured marker."]
  requests: ["Tag this file as urgent", "can you put a red label on the contract?", "These receipts should all carry the Taxes marker in Finder", "add tag Final to ~/Design/logo_v7.ai"]
  follow_ups: ["tag those green", "same label on the other"]
'list file versions: Show the revision history of a file.':
  tools: ["drive.get_revisions: Returns a document's earlier saves with author and timestamp."]
  requests: ["Show the version history of the budget", "what earlier drafts of this doc are there?", "I want to see when the proposal was changed and by whom", "list revisions of Roadmap.docx"]
  follow_ups: ["any older versions of it?", "its edit history please"]
'restore file version: Roll a document back to an earlier revision.':
  tools: ["drive.revert_revision: Makes a previous save of a file the current one."]
  requests: ["Roll the proposal back to yesterday's version", "can you bring back the draft from before Sam's edits?", "The spreadsheet got mangled today and Friday's copy was the good one", "revert budget.xlsx to revision 12"]
  follow_ups: ["restore that version", "go with the 9am one"]
'sync folder: Synchronize a folder with cloud storage or another device.':
  tools: ["rclone.mirror_directory: Reconciles a local directory with Dropbox, OneDrive, S3 or a second machine, transferring only differences."]
  requests: ["Sync my Documents with Dropbox", "can you mirror the photos folder to the NAS?", "My laptop and desktop copies of the project folder have drifted apart", "sync ~/Work to onedrive:/Work"]
  follow_ups: ["sync it again", "mirror that one too"]
'watch folder: Monitor a folder and report when its files change.':
  tools: ["fs.subscribe_changes: Observes a directory and emits an event whenever an item is added, modified or removed."]
  requests: ["Keep an eye on Downloads for new files", "can you tell me whenever something changes in the shared folder?", "I want to know the moment a scan lands in the inbox directory", "watch /srv/uploads for *.csv"]
  follow_ups: ["monitor that folder too", "watch its subfolders as well"]
'reveal file: Show where a file sits in the file manager.':
  tools: ["desktop.show_in_folder: Opens Finder or Explorer at the containing directory with the item highlighted."]
  requests: ["Show this in Finder", "can you open the folder that download is in?", "I want the invoice highlighted in Explorer so I can drag it", "reveal ~/Music/demo_03.wav"]
  follow_ups: ["reveal it", "open its containing folder"]
'mount drive: Attach a network share or disk image to the file system.':
  tools: ["volumes.connect: Makes an SMB or NFS export, ISO or DMG available at a local path or letter."]
  requests: ["Mount the office share", "can you map the NAS as drive Z?", "I need this ISO to show up as a disk", "mount smb://files.corp.example/design at /mnt/design"]
  follow_ups: ["mount it read-only", "attach the other image"]
'list installed apps: List the software installed on the computer.':
  tools: ["system.get_programs: Returns every application present on this machine with version and publisher."]
  requests: ["What apps are on this laptop?", "list all my installed programs", "IT wants an inventory of the software I've got", "check if 7-Zip is installed on DESKTOP-4KQ2"]
  follow_ups: ["any other Adobe apps?", "with their versions"]
'list open windows: List the windows currently open on the desktop.':
  tools: ["wm.enumerate_windows: Returns the title, owning app and display of each visible or minimised window."]
  requests: ["Which windows do I have open?", "list everything that's up on my desktop", "I've lost track of all the windows across my screens", "show window titles on display 2"]
  follow_ups: ["include the minimised ones", "any other Word windows?"]
'list browser tabs: List the tabs open in the browser.':
  tools: ["chrome.get_tabs: Returns the ID, title and URL of every page currently loaded."]
  requests: ["What tabs have I got open?", "list all the pages up in Chrome", "There are about forty tabs going and I need an overview", "show open tabs on github.com"]
  follow_ups: ["and the other window's tabs?", "list those tabs again"]
'navigate back: Go back or forward in the browser tab.':
  tools: ["browser.step_history: Moves the active tab to the previous or next page it visited."]
  requests: ["Go back a page", "can you go forward in the browser?", "Wrong link, I want the page I was just on", "go back two pages in tab 14"]
  follow_ups: ["back one more", "forward again"]
'reload page: Refresh the current web page.':
  tools: ["browser.refresh_tab: Loads the active tab afresh, optionally as a hard reload."]
  requests: ["Refresh the page", "could you hit F5 on this tab?", "The site only half loaded and it's stuck", "hard reload the dashboard.acme.example tab"]
  follow_ups: ["reload it", "refresh once more"]
'search bookmarks: Find a saved page among the browser bookmarks.':
  tools: ["browser.query_favorites: Matches starred sites by title, URL or folder."]
  requests: ["Find the ramen recipe in my bookmarks", "did I bookmark anything about mortgages?", "I starred a CSS guide ages ago and need it again", "search my favourites for nhs.uk"]
  follow_ups: ["any others bookmarked?", "try the Work bookmarks folder"]
'show notification: Display a pop-up notification on the desktop.':
  tools: ["desktop.send_toast: Raises a system banner with a title and message on this machine."]
  requests: ["Pop up a notification saying build finished", "can you flash a desktop alert that says stretch?", "I want a banner on my screen right now reading Lunch is here", "toast with title 'Job 4412' and body 'complete'"]
  follow_ups: ["show that as a popup", "fire the toast again"]
'read notifications: List recent notifications from apps.':
  tools: ["device.get_alerts: Returns the latest banners in the notification centre with app, time and text."]
  requests: ["Read my notifications", "did any alerts come in while I was away?", "My phone buzzed three times and I didn't see why", "show notifications from com.whatsapp since 14:00"]
  follow_ups: ["any newer alerts?", "just the banking app's ones"]
'start focus session: Block distracting apps and sites for a period.':
  tools: ["focus.begin_block: Locks out social media, games and chosen websites until a deep-work period ends."]
  requests: ["Start a 50 minute focus session", "can you keep me off social media for two hours?", "I keep drifting to YouTube and this essay is due at five", "block reddit.com and Discord until 17:30"]
  follow_ups: ["another 25 minutes of that", "same blocklist, one hour"]
'manage startup items: Choose which programs launch at login.':
  tools: ["system.set_autostart: Adds or removes applications from the set that opens on boot."]
  requests: ["Stop Spotify launching at startup", "can you make Slack open when I log in?", "Teams pops up every time I boot and I'm sick of it", "add /Applications/Rectangle.app to login items"]
  follow_ups: ["take those off startup", "autostart that one too"]
'set default app: Choose the program that handles a file type or link.':
  tools: ["system.associate_handler: Sets which application opens a given extension or URL scheme."]
  requests: ["Make Firefox my default browser", "can PDFs always open in Preview?", "Every time I double-click a CSV it lands in Notepad instead of Excel", "associate .md with code.exe"]
  follow_ups: ["make that the default", "use it for mailto links too"]
'switch audio device: Select the speaker or microphone in use.':
  tools: ["sound.set_endpoint: Routes playback or recording to the chosen headphones, speakers or mic."]
  requests: ["Switch the sound to my headphones", "can you use the webcam mic instead?", "Audio's coming out of the monitor rather than my AirPods", "set input to Blue Yeti USB"]
  follow_ups: ["back to the speakers", "use the second mic"]
'get printer status: Show the print queue, ink levels and printer errors.':
  tools: ["cups.inspect_printer: Reports pending jobs, toner, paper and any fault conditions."]
  requests: ["How much ink is left?", "check what's in the print queue", "Nothing's coming out of the printer and I don't know why", "status of HP-LaserJet-3F"]
  follow_ups: ["is it still jammed?", "and the upstairs one's toner?"]
'cancel print job: Remove a job from the print queue.':
  tools: ["cups.abort_job: Stops a queued or in-progress printout and discards it."]
  requests: ["Cancel my printout", "can you stop the thing that's printing?", "I sent 300 pages to the printer by mistake", "kill print job 582 on Canon-2F"]
  follow_ups: ["cancel the stuck one", "drop those from the queue"]
'undo action: Undo or redo the last edit in the active application.':
  tools: ["editor.step_undo: Reverses or reapplies the most recent change in the foreground app, like Ctrl+Z or Ctrl+Y."]
  requests: ["Undo my last edit", "can you redo what I just undid?", "Oops, I didn't mean to delete that paragraph a second ago", "ctrl-z three times in poster.psd"]
  follow_ups: ["undo that", "redo it"]
'get selected text: Return the text currently highlighted on screen.':
  tools: ["desktop.read_selection: Captures whatever words the user has marked in the focused window."]
  requests: ["Grab the text I've highlighted", "can you see what I've got selected?", "The bit I mean is marked on my screen right now", "read my current selection in notes.txt"]
  follow_ups: ["now this highlighted bit", "get the selection again"]
'add slide: Insert a new slide into an existing presentation.':
  tools: ["pptx.append_slide: Puts an extra page with a layout, title and bullets into a PowerPoint or Google Slides deck."]
  requests: ["Add a slide on pricing to the deck", "can you stick an agenda page after the title slide?", "The pitch deck has nothing on competitors yet", "new slide at position 6 in kickoff.pptx titled Risks"]
  follow_ups: ["put that on a new slide", "one more for questions"]
'insert image: Place a picture in a document or slide.':
  tools: ["office.embed_picture: Adds a PNG, JPEG or SVG at a chosen spot in a DOCX or PPTX file."]
  requests: ["Put our logo on the first slide", "could you drop the team photo into the report?", "The cover page looks bare without the product shot", "insert chart.png under Results in paper.docx"]
  follow_ups: ["place it on slide 3", "put that picture below the heading"]
'insert table: Add a table to a word-processing document.':
  tools: ["docx.add_grid: Creates rows and columns, optionally prefilled, at a position in a Word or Google Docs file."]
  requests: ["Insert a 3 by 4 table in the doc", "can you add a table of costs to the proposal?", "The report needs a grid comparing the three vendors under section two", "table with columns Task, Owner, Due in minutes.docx"]
  follow_ups: ["put those in the doc as a table", "another table below it"]
'generate table of contents: Build a contents list from the headings of a document.':
  tools: ["docx.build_toc: Inserts or refreshes an outline of sections with page numbers, based on heading styles."]
  requests: ["Add a table of contents", "can you make a contents page for my thesis?", "Sixty pages and there's no list of chapters at the front", "TOC for handbook.docx, two heading levels"]
  follow_ups: ["give it a contents page", "regenerate the TOC"]
'resolve tracked changes: Accept or reject the suggested edits in a document.':
  tools: ["docx.apply_revisions: Approves or discards redlines in a Word file, all together or by author."]
  requests: ["Accept all the tracked changes", "can you reject Moira's suggestions in the draft?", "The contract's still full of redlines and I agree with every one", "accept revisions by J. Patel in nda_v4.docx"]
  follow_ups: ["reject the rest", "accept hers only"]
'run mail merge: Produce personalised letters or labels from a template and a list.':
  tools: ["word.merge_recipients: Fills placeholders in a master document from CSV or Excel rows, giving one copy per recipient."]
  requests: ["Mail merge the renewal letter with the member list", "can you make address labels for everyone on the guest sheet?", "Each of 200 donors needs the same letter with their own name and amount", "merge offer_template.docx with hires.csv"]
  follow_ups: ["do envelopes for those people too", "rerun the merge with that list"]
'set page layout: Change the margins, orientation, headers or page numbers of a document.':
  tools: ["docx.configure_section: Sets paper size, portrait or landscape, borders of the text area, running heads and footers."]
  requests: ["Make the document landscape", "can you add page numbers at the bottom?", "The university insists on one-inch margins and mine are narrower", "set report.docx to A4 with 2cm margins"]
  follow_ups: ["narrower margins on it", "put the title in its header"]
'get backlinks: List the notes that link to a given note.':
  tools: ["obsidian.find_inbound_links: Returns every page in the vault that references the specified one."]
  requests: ["Which notes link to my Stoicism note?", "show backlinks for this page", "Before renaming this note I need to know what points at it", "linked mentions of Projects/Apollo.md"]
  follow_ups: ["what links to that one?", "its backlinks too"]
'query knowledge graph: Look up entities and their relations in a knowledge graph.':
  tools: ["graph.match_nodes: Traverses nodes and edges by name, Cypher or SPARQL and returns connected triples."]
  requests: ["How is Acme connected to Borealis in the graph?", "show everything related to metformin in our knowledge graph", "I need the relationships we have mapped around that supplier", "get edges for node Q7251"]
  follow_ups: ["expand that node", "who's two hops from him?"]
'create flashcards: Add question-and-answer study cards to a deck.':
  tools: ["anki.add_notes: Makes front-and-back cards for spaced repetition in the named collection."]
  requests: ["Make flashcards from this chapter", "can you put these Spanish verbs in Anki?", "I've got to drill the cranial nerves and have no cards for them", "add 'chien / dog' to deck French::A1"]
  follow_ups: ["turn those into cards", "five more for that deck"]
'write journal entry: Add an entry to a personal diary.':
  tools: ["dayone.log_entry: Records a dated private reflection, with optional mood and tags."]
  requests: ["Add to my journal: lovely walk with Mum today", "can you put in my diary that I finally felt calm at work?", "Today deserves a page in my journal, we got the keys to the house", "diary entry for 2025-04-12: first swim of the year"]
  follow_ups: ["journal that", "add it to today's entry"]
'read rss feeds: Fetch new items from subscribed feeds.':
  tools: ["feedly.get_unread: Returns the latest posts from followed RSS and Atom sources."]
  requests: ["Anything new in my feeds?", "catch me up on the blogs I follow", "I haven't opened my RSS reader all week and want the unread stuff", "latest items from https://blog.kite.example/atom.xml"]
  follow_ups: ["more from that feed", "only the unread posts"]
'save for later: Add an article to a read-it-later list.':
  tools: ["pocket.add_url: Queues a web story in the reading list for offline viewing."]
  requests: ["Save this article to Pocket", "can you stick that piece on my reading list?", "No time for this long read now, I want it waiting for the weekend", "add https://mag.example/deep-sea to Instapaper"]
  follow_ups: ["save the second for later", "queue those to read"]
'get library docs: Fetch current documentation for a programming library.':
  tools: ["context7.fetch_reference: Returns up-to-date, version-specific API pages and examples for a package or framework."]
  requests: ["Get the latest Next.js docs on routing", "what do the current Pydantic docs say about validators?", "My knowledge of the Polars API is stale and I need the official reference", "docs for sqlalchemy 2.0.30, async sessions"]
  follow_ups: ["same docs for v5", "pull its API reference"]
'transfer to human: Hand the conversation over to a live agent.':
  tools: ["support.escalate_chat: Routes the customer to a staff member, passing along a summary."]
  requests: ["Let me talk to a real person", "can I speak to someone on your team?", "This bot is getting me nowhere, I need a human", "put me through to a rep about case 77120"]
  follow_ups: ["yes, connect me", "just transfer me"]
'delegate to agent: Give a subtask to another AI agent and collect its result.':
  tools: ["agents.spawn_worker: Dispatches a self-contained job to a specialist sub-assistant and returns its report."]
  requests: ["Hand the research off to a subagent", "could you get another agent to handle the test writing?", "This part should be farmed out to a separate bot while we carry on", "send task T-19 to agent code-reviewer"]
  follow_ups: ["delegate that bit", "have a second agent check it"]
'retrieve password: Get a saved login from the password manager.':
  tools: ["vault.get_item: Returns the stored username and secret for a site from 1Password or Bitwarden."]
  requests: ["What's my Netflix password?", "get the router login from my vault", "I'm at the energy company's sign-in page and the details are in Bitwarden", "fetch saved credentials for portal.water.example"]
  follow_ups: ["and the username for it?", "the work login, not that one"]
'pin message: Pin a message to the top of a chat channel.':
  tools: ["slack.add_pin: Sticks a post in a conversation's pinned items so everyone can find it."]
  requests: ["Pin Ravi's announcement in general", "can you sticky the post with the wifi details?", "The rota message keeps getting buried and should stay at the top", "pin message 1714.0032 in #ops"]
  follow_ups: ["pin it", "sticky that last one"]
'edit message: Change the text of a chat message already sent.':
  tools: ["slack.update_post: Rewrites the content of an existing post in place."]
  requests: ["Fix the typo in my last Slack message", "can you change what I posted to say Thursday?", "My message in the team chat says 3pm and it should read 4", "edit message 99812 in #launch to 'shipping Friday'"]
  follow_ups: ["reword it to say maybe", "add the link to that post"]
'delete message: Remove a sent message from a chat.':
  tools: ["discord.retract_post: Unsends a post so that it disappears from the thread."]
  requests: ["Delete my last message in the group", "can you unsend what I just wrote to Kim?", "I posted that in the wrong channel and it needs to vanish", "remove message 55021 from #random"]
  follow_ups: ["unsend it", "take that post down"]
'list channels: List the channels in a chat workspace.':
  tools: ["slack.get_rooms: Returns public and private conversations in the team, with topics and member counts."]
  requests: ["What Slack channels are there?", "show me all the rooms on our server", "I'm new and don't know which channels exist", "list channels in workspace T04AB starting with proj-"]
  follow_ups: ["private ones too", "any archived channels?"]
'share calendar: Give another person access to a calendar.':
  tools: ["gcal.add_viewer: Lets someone see or manage your schedule, at free/busy, read or write level."]
  requests: ["Share my calendar with Jo", "can you let my assistant manage my diary?", "My husband can't see my work schedule and he ought to", "share the On-call calendar with dev@tern.example, read only"]
  follow_ups: ["share it with Ali too", "let her see just free/busy"]
'create booking link: Make a link that lets others pick a meeting time.':
  tools: ["calendly.new_scheduling_page: Generates a URL where invitees choose a free slot of a set length."]
  requests: ["Make me a booking link for 30 minute calls", "can I get a Calendly page for interviews?", "Clients should be able to choose their own slot without the back and forth", "single-use scheduling link for event type demo-45"]
  follow_ups: ["one for hour-long slots too", "make that a booking page"]
'get form responses: Retrieve the answers submitted to a form or survey.':
  tools: ["typeform.list_submissions: Returns what respondents entered in a questionnaire, with timestamps."]
  requests: ["Show the responses to the staff survey", "has anyone filled in the RSVP form?", "I need to see what people said on the feedback questionnaire", "pull submissions for form 1FAIp9x since Monday"]
  follow_ups: ["any new responses?", "just this week's answers"]
'track habit: Check off a daily habit and update its streak.':
  tools: ["habits.mark_done: Logs a routine as completed for the day and returns the current run length."]
  requests: ["Tick off meditation for today", "can you mark my reading habit done?", "Flossed again, that should keep the streak going", "check in habit hb_12 for 6 May"]
  follow_ups: ["tick yesterday too", "mark that one done"]
'get screen time: Report how long was spent in each app or site.':
  tools: ["wellbeing.usage_report: Returns minutes of use per application and website for a day or week."]
  requests: ["How long was I on TikTok today?", "show my screen time for the week", "I suspect my phone is eating my evenings and want the numbers", "time spent on youtube.com from 1 to 7 June"]
  follow_ups: ["and Instagram?", "versus last week's usage"]
'read photo metadata: Return the camera settings, date and GPS data of a photo.':
  tools: ["exif.get_tags: Reads lens, ISO, shutter speed, capture time and coordinates embedded in JPEG, HEIC or RAW files."]
  requests: ["When and where was this photo taken?", "show the EXIF for this shot", "I'd love to know the aperture I used on this one", "dump metadata from DSC_0413.NEF"]
  follow_ups: ["which camera took it?", "does that one have GPS?"]
'search photo library: Find personal photos by person, place, date or content.':
  tools: ["photos.find_media: Queries your own camera roll by face, location, time or objects shown."]
  requests: ["Find my photos from Crete", "do I have any pictures of Grandad with the dog?", "I snapped the parking sign last week and it's somewhere in my camera roll", "photos tagged Mia in album Family-2022"]
  follow_ups: ["only the beach ones", "more of her from that trip"]
'blur image region: Blur or pixelate part of an image.':
  tools: ["image.obscure_area: Applies a mosaic or Gaussian smear over faces, plates or a given rectangle in a PNG or JPEG."]
  requests: ["Blur the faces in this photo", "can you pixelate the number plate?", "My address is readable in the screenshot and it mustn't be", "blur box 40,60 to 300,120 in shot.png"]
  follow_ups: ["blur him out too", "pixelate that corner"]
'create gif: Make an animated GIF from a clip or a set of images.':
  tools: ["media.render_gif: Turns a video segment or frame sequence into a looping animation."]
  requests: ["Make a GIF from this clip", "can you turn these burst shots into a looping animation?", "The bit where the cat falls off would be a perfect reaction gif", "gif of demo.mp4 from 0:05 to 0:09"]
  follow_ups: ["gif that", "loop those frames"]
'reduce noise: Remove background noise from a recording.':
  tools: ["audio.denoise_track: Suppresses hiss, hum and ambient sound in WAV or MP3 while preserving speech."]
  requests: ["Clean up the background noise in this recording", "can you get rid of the hum on my podcast?", "You can barely hear her over the air conditioning", "denoise interview_02.wav"]
  follow_ups: ["take the hiss out of it", "same cleanup on the second take"]
'generate video: Create a short video from a text prompt.':
  tools: ["runway.text_to_clip: Synthesises a few seconds of footage from a written scene description. Returns an MP4."]
  requests: ["Generate a video of a fox running through snow", "can you make a 5 second AI clip of waves at sunset?", "I need footage of a city on Mars and none exists", "create a 9:16 clip from the prompt in scene1.txt"]
  follow_ups: ["another take, at night", "make that scene a video"]
'convert data format: Convert structured data between JSON, YAML, XML and CSV.':
  tools: ["data.transcode: Re-serialises records from one text notation to another, such as CSV to JSON or XML to YAML."]
  requests: ["Convert this JSON to YAML", "can you turn the XML into a CSV?", "The importer only takes JSON and what I have is comma separated", "config.yaml to config.json please"]
  follow_ups: ["now as XML", "give me that in YAML"]
