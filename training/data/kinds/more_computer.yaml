# Model-written: further definitions and requests for each kind of tool.
'create file: Create a new file with the given name and optional content.':
  tools: ["fs.touch_file: Makes a brand-new file at a path, blank or with starter text. Fails if one is already there."]
  requests: ["Make a new text file called groceries", "can you start an empty markdown file for my meeting notes?", "This project doesn't have a README yet and it needs one", "Create config/local.env with DEBUG=true in it"]
  follow_ups: ["make another one called draft2", "put that in a new file"]
'read file: Return the contents of a text file at a given path.':
  tools: ["filesystem.get_text: Loads a .txt, .md, .json or source file from disk and gives back everything in it as a string."]
  requests: ["Show me what's in my todo file", "What does the changelog say?", "I need to see the contents of the config before we go any further", "cat /etc/nginx/nginx.conf"]
  follow_ups: ["what's in the second one?", "show me its contents"]
'write file: Write content to a file, replacing what it holds.':
  tools: ["fs.save_contents: Stores the supplied text at a path, overwriting whatever was there before."]
  requests: ["Overwrite my notes file with the text below", "Could you save this over the old settings file?", "The status file should say 'done' and nothing else", "Write 2.4.1 to build/VERSION, replacing what's there"]
  follow_ups: ["save that over the original", "overwrite it with this version"]
'append to file: Add text to the end of an existing file.':
  tools: ["textfile.add_lines: Tacks new lines on after the last one, leaving earlier content untouched."]
  requests: ["Add 'buy batteries' to the bottom of my list file", "can you tack today's entry onto my journal.txt?", "The gitignore needs one more line at the end, for node_modules", "Append 'export EDITOR=vim' to ~/.zshrc"]
  follow_ups: ["stick that on the end too", "add one more line to it"]
'delete file: Remove a file from the file system.':
  tools: ["fs.unlink_path: Erases a single file from disk. Does not work on directories."]
  requests: ["Delete the old draft of my CV", "Would you bin that installer on my desktop?", "I don't want the blurry screenshot on my computer any more", "rm /var/tmp/dump_0412.sql"]
  follow_ups: ["get rid of that file", "trash the older one"]
'copy file: Copy a file or folder to another location, keeping the original.':
  tools: ["fs.duplicate_item: Clones a source path to a destination; the source stays where it is."]
  requests: ["Copy the wedding photos to my USB stick", "Can you duplicate the invoice template so I can mess with it?", "I want the lease in both Documents and the shared folder", "cp app.yaml /srv/staging/app.yaml"]
  follow_ups: ["make a copy on the desktop", "duplicate that one too"]
'move file: Move a file or folder to a different directory.':
  tools: ["files.relocate_item: Transfers an item into another folder so it no longer sits in the old place."]
  requests: ["Move the tax return from Downloads to Documents", "could you shift those videos over to the external drive?", "The contract ended up on my desktop but it belongs in Legal", "mv ~/Downloads/scan_07.pdf ~/Medical/"]
  follow_ups: ["put it in Archive instead", "move those there as well"]
'rename file: Change the name of a file or folder.':
  tools: ["fs.set_filename: Gives a file or directory a new title without changing its location."]
  requests: ["Rename the untitled folder to Holiday 2025", "Can you call my essay file 'final submission' instead?", "There's a typo in the filename, recipt ought to be receipt", "Change IMG_4471.jpg to passport_photo.jpg"]
  follow_ups: ["call it budget_v2", "give that one a better name"]
'search files: Find files by name, type or date.':
  tools: ["finder.locate_paths: Looks across the disk for items whose filename, extension or modified time match. Returns full paths."]
  requests: ["Find all the PDFs I saved last week", "Where did I put my resume?", "I've lost a spreadsheet with 'mortgage' in its name somewhere on this laptop", "Look for *.psd anywhere under D:\\Clients"]
  follow_ups: ["any more with that name?", "now just ones from March"]
'search in files: Search file contents for a keyword or pattern and return matching lines.':
  tools: ["code.grep_text: Scans inside files for a string or regex and lists each hit with its filename and line number."]
  requests: ["Grep the repo for TODO", "Which of my notes mention the landlord?", "I need every line in the logs where the word timeout appears", "Look for 'API_BASE' inside everything in src/services"]
  follow_ups: ["where else does that string appear?", "grep those for ERROR too"]
'list directory: List the files and subfolders in a directory.':
  tools: ["fs.ls_entries: Enumerates the immediate children of a folder, marking each as file or dir."]
  requests: ["Show me everything in my Downloads folder", "what's on the desktop right now?", "No idea what files the project folder holds", "ls -a /opt/app/releases"]
  follow_ups: ["what's inside that subfolder?", "include the hidden ones"]
'create folder: Create a new directory.':
  tools: ["fs.mkdir_path: Makes an empty folder, adding any missing parents along the way."]
  requests: ["Make a folder called Receipts", "Can you set up a new directory for the kitchen renovation?", "I need somewhere under Documents to keep this term's coursework", "mkdir -p data/raw/2026"]
  follow_ups: ["add a subfolder inside it", "and another one for April"]
'delete folder: Remove a directory and its contents.':
  tools: ["fs.remove_tree: Recursively erases a folder along with every file and subfolder beneath it."]
  requests: ["Delete the old projects folder and everything in it", "can you wipe the whole build directory?", "The Temp Exports folder has to go, files and all", "Remove ./frontend/node_modules recursively"]
  follow_ups: ["nuke that whole directory", "same for the other folder"]
'change directory: Change the current working directory.':
  tools: ["shell.set_cwd: Points the session at a different folder so later relative paths resolve from there."]
  requests: ["Go into the backend folder", "Can we hop over to my home directory?", "We're in the wrong folder, I want to be working from the repo root", "cd /var/www/html"]
  follow_ups: ["go up one level", "step into that one"]
'get current directory: Return the path of the current working directory.':
  tools: ["shell.print_cwd: Tells you the absolute location the session is operating from. Takes no arguments."]
  requests: ["Print the working directory", "which folder am I in?", "I've lost track of where this terminal is sitting", "pwd, I want to know if it's still /home/anika/api"]
  follow_ups: ["and where are we now?", "full path of here?"]
'get file info: Return a file''s size, type, owner and timestamps.':
  tools: ["fs.stat_path: Gives metadata for an item: bytes, MIME kind, who owns it, created and modified dates."]
  requests: ["Show the properties of the holiday video", "How big is my thesis file?", "I need to know when the contract file was last modified", "stat /srv/data/export.parquet"]
  follow_ups: ["who owns that one?", "when was it created?"]
'compare files: Show the differences between two files or texts.':
  tools: ["diff.run_unified: Lines up two documents or strings and reports what was added, dropped or changed."]
  requests: ["Diff the old and new config", "What changed between these two versions of the contract?", "I've got two drafts of the essay and can't tell how they differ", "Compare prod.env with staging.env"]
  follow_ups: ["how do those two differ?", "diff it against the original"]
'find duplicate files: Detect identical files in a folder or drive.':
  tools: ["dedupe.scan_hashes: Checksums everything under a path and groups exact copies. Nothing is removed."]
  requests: ["Look for duplicates in my Pictures", "Do I have the same songs saved twice anywhere?", "I suspect half this drive is repeat copies of the same stuff", "Check E:\\Archive for identical files"]
  follow_ups: ["any dupes in there?", "check Downloads for doubles too"]
'organize files: Sort files into subfolders by type, date or rule.':
  tools: ["tidy.arrange_folder: Files loose items away into categories according to extension, month or a custom pattern."]
  requests: ["Sort my Downloads into folders by file type", "Could you tidy up my desktop?", "My photos are one giant heap and I'd like a folder per year", "Organise ~/Scans into monthly subfolders"]
  follow_ups: ["group them by date instead", "do that tidy-up on Documents"]
'restore deleted file: Recover a file from the trash or recycle bin.':
  tools: ["trash.put_back: Undeletes a binned item, returning it to its original location."]
  requests: ["Get my presentation back out of the recycle bin", "Can you undelete the photo I removed this morning?", "Oh no, I just trashed my dissertation by accident", "Recover Q2_forecast.xlsx from the trash"]
  follow_ups: ["oops, bring that file back", "undelete the other one too"]
'empty trash: Permanently remove all items in the recycle bin.':
  tools: ["trash.purge_all: Irreversibly clears out everything waiting in the bin and reports the bytes reclaimed."]
  requests: ["Empty the recycle bin", "would you clear out the trash on my Mac?", "Everything sitting in the bin can be gone for good", "Purge the Recycle Bin on drive D:"]
  follow_ups: ["ok, now empty it", "flush the bin after that"]
'set file permissions: Change who can read, write or execute a file.':
  tools: ["fs.chmod_path: Updates the access mode bits on a path for owner, group and others."]
  requests: ["Make the deploy script executable", "Can you set the budget file to read-only?", "ssh is complaining my key file is too open, only I should be able to read it", "chmod 640 /etc/myapp/secrets.conf"]
  follow_ups: ["give the group write access too", "make that one 755"]
'encrypt file: Protect a file or document with a password.':
  tools: ["vault.seal_file: Scrambles a file with AES-256 so it only opens with the passphrase."]
  requests: ["Put a password on my tax return", "Can you encrypt the payroll spreadsheet?", "Nobody should be able to open my diary file without a passphrase", "Encrypt medical_records.pdf using the password Otter-91"]
  follow_ups: ["password-protect that too", "lock it with the same passphrase"]
'decrypt file: Unlock an encrypted file using its password or key.':
  tools: ["vault.unseal_file: Turns a .gpg, .enc or protected PDF back into its readable form, given the right secret."]
  requests: ["Decrypt the backup with my key", "Could you take the password off this bank statement? It's 4471", "The accountant's file is all scrambled, and the passphrase she gave me is bluefern", "Unlock customers.csv.gpg with keys/work.asc"]
  follow_ups: ["try unlocking it with maple22", "decrypt the other two"]
'compress files: Pack files or folders into a zip or tar archive.':
  tools: ["archive.create_bundle: Bundles the given paths into one .zip, .7z or .tar.gz and returns where it was saved."]
  requests: ["Zip up the project folder", "can you pack these invoices into a single archive?", "The portal takes just one zip and I've got fourteen separate files", "Tar and gzip /var/log/app as logs.tar.gz"]
  follow_ups: ["zip those up", "make it a tarball instead"]
'extract archive: Unpack a zip, rar or tar archive to a folder.':
  tools: ["archive.expand_bundle: Decompresses .zip, .7z, .rar and .tgz packages into a target directory."]
  requests: ["Unzip the file I just downloaded", "Can you get the photos out of this rar?", "The fonts came zipped and I need the actual files", "Untar release-3.2.tar.gz into /opt/tools"]
  follow_ups: ["unzip it to the desktop", "unpack the second one"]
'back up files: Create a backup of folders or the whole computer.':
  tools: ["backup.start_snapshot: Takes a restorable safety copy of chosen directories or the full machine."]
  requests: ["Back up my laptop", "Could you run Time Machine now?", "My computer goes in for repair tomorrow and I can't afford to lose anything on it", "Run a backup of C:\\Users\\Imran to the NAS"]
  follow_ups: ["back those up first", "include Pictures in the backup"]
'download file: Download a file from a URL to the computer.':
  tools: ["http.save_url: Retrieves the resource at a link and stores it on local disk. Returns the saved path."]
  requests: ["Download the manual from that link", "Can you grab the Ubuntu ISO and save it locally?", "I want the dataset at this URL on my hard drive", "wget https://example.org/files/prices.csv"]
  follow_ups: ["download the first one", "save that link's file locally"]
'upload file: Upload a local file to cloud storage or a server.':
  tools: ["storage.put_object: Sends something from this machine to Drive, Dropbox, S3 or an SFTP host."]
  requests: ["Upload my slides to Google Drive", "can you put the raw footage on Dropbox?", "The report is only on my laptop and it has to be in the cloud", "Push dist/site.zip up to s3://acme-builds/"]
  follow_ups: ["upload that as well", "now put it on OneDrive"]
'share file: Give other people access to a file or create a sharing link.':
  tools: ["drive.grant_access: Invites collaborators to a document as viewers or editors, or returns a public URL for it."]
  requests: ["Share the budget with Noor", "Can I get a link to the photo folder that anyone can view?", "Felix says he can't get into the proposal doc", "Give lena@example.com edit access to Roadmap.docx"]
  follow_ups: ["let Tom see it too", "get me a shareable link"]
'open file: Open a file in its default or a chosen application.':
  tools: ["desktop.launch_document: Hands a path to its associated program, or one you specify, so it appears on screen."]
  requests: ["Open my budget in Excel", "could you pull up the lease in Preview?", "I want yesterday's slide deck up in front of me so I can edit it", "Open ~/Design/logo.psd with Photoshop"]
  follow_ups: ["open the top one", "bring it up in Word"]
'check disk space: Report used and free storage on a drive.':
  tools: ["disk.get_capacity: Shows total, occupied and available gigabytes for each mounted volume."]
  requests: ["Check how full my hard drive is", "How much storage have I got left?", "Not sure there's room on the SSD for a 90 GB game", "df -h for /dev/sda1"]
  follow_ups: ["how much is free now?", "and on the external one?"]
'clean up disk: Free storage by clearing temporary files and system junk.':
  tools: ["maintenance.purge_junk: Sweeps away temp data, stale logs and leftover update caches. Returns megabytes recovered."]
  requests: ["Clear out the temp files", "Can you free up some space on this PC?", "My drive is clogged with system junk and I want it gone", "Run disk cleanup on C:"]
  follow_ups: ["go ahead and clear that junk", "clean the other drive too"]
'eject drive: Safely unmount a removable drive or disc.':
  tools: ["volumes.detach_device: Flushes pending writes and releases a USB stick, SD card or DVD so it can be pulled out."]
  requests: ["Eject the USB stick", "can you safely remove my external hard drive?", "I'm about to unplug the SD card and don't want it corrupted", "Unmount /Volumes/KINGSTON"]
  follow_ups: ["now eject it", "unmount the other one"]
'open application: Launch a program on the computer.':
  tools: ["apps.start_program: Starts an installed app by its name or bundle id."]
  requests: ["Open Spotify", "Could you fire up the calculator?", "I need Zoom running, my call's about to begin", "Launch /Applications/Blender.app"]
  follow_ups: ["start Slack as well", "launch that app again"]
'close application: Quit a running program or close its window.':
  tools: ["apps.quit_program: Asks an app to exit gracefully, letting it save first."]
  requests: ["Close Word", "can you quit Discord for me?", "I'm finished with Photoshop for the day", "Exit OUTLOOK.EXE normally so it saves my drafts"]
  follow_ups: ["quit that app", "close Teams too"]
'kill process: Forcefully terminate a process by name or ID.':
  tools: ["proc.send_sigkill: Ends a task immediately by pid or executable, with no chance to save."]
  requests: ["Force quit Chrome", "Can you kill that runaway python script?", "Excel is completely frozen and won't respond to the close button", "kill -9 48213"]
  follow_ups: ["kill the top one", "force it to stop"]
'list processes: List running programs and background processes.':
  tools: ["proc.get_table: Returns every active task with its pid, user and command line."]
  requests: ["Show me all running processes", "What apps are running in the background?", "I'd like to see everything that's active on this machine, with PIDs", "ps aux for user www-data"]
  follow_ups: ["is it still running?", "just the node ones"]
'install software: Install an application or package.':
  tools: ["pkg.add_package: Fetches and sets up a program through winget, brew or apt."]
  requests: ["Install VLC", "Can you get Firefox set up on this laptop?", "I don't have Python on this machine and I need it", "brew install ffmpeg@7"]
  follow_ups: ["install the first one", "yes, and add git too"]
'uninstall software: Remove an installed application.':
  tools: ["pkg.remove_package: Takes a program off the system together with its support files."]
  requests: ["Uninstall McAfee", "could you take Skype off my computer?", "I never play Fortnite any more and don't want it installed", "apt remove libreoffice-common"]
  follow_ups: ["uninstall that one too", "remove those three apps"]
'update software: Check for and apply system or application updates.':
  tools: ["pkg.upgrade_all: Looks for newer releases of the OS or installed programs and patches them."]
  requests: ["Update all my apps", "Are there any Windows updates waiting?", "Zoom says my version is too old to join", "Upgrade docker-ce to 27.1"]
  follow_ups: ["apply those updates", "get it on the latest version"]
'switch window: Bring an open window or application to the foreground.':
  tools: ["wm.focus_window: Raises an already running app above the others and gives it keyboard focus."]
  requests: ["Switch to Chrome", "can you bring Slack to the front?", "My spreadsheet is buried behind all these other windows", "Focus the window titled 'main.py - VS Code'"]
  follow_ups: ["flip back to the previous one", "bring that one forward"]
'minimize window: Hide a window to the taskbar or dock.':
  tools: ["wm.iconify_window: Tucks a window out of sight while its program keeps running."]
  requests: ["Minimize this window", "Can you send Spotify down to the dock?", "I want the chat off my screen but still running", "Minimise the 'Payroll.xlsx - Excel' window"]
  follow_ups: ["hide that one too", "minimize the rest"]
'resize window: Maximize, resize, snap or reposition a window.':
  tools: ["wm.set_bounds: Sets a window's position and dimensions, including full-screen and half-screen tiling."]
  requests: ["Maximize the browser", "could you snap Word to the left half?", "This terminal window is far too small to work in", "Set the OBS Studio window to 1280x720 at 0,0"]
  follow_ups: ["make that window wider", "put it on the right side"]
'shut down computer: Power off the computer.':
  tools: ["power.halt_system: Ends the session and turns the machine fully off, optionally after a delay."]
  requests: ["Shut down my PC", "Can you turn the laptop off?", "I'm away for two weeks so this computer should be completely off", "Power down workstation WS-114 in 5 minutes"]
  follow_ups: ["then switch it off", "ok, shut it down"]
'restart computer: Reboot the operating system.':
  tools: ["power.reboot_system: Cycles the machine off and back on again."]
  requests: ["Restart my computer", "would you reboot the Mac?", "The installer says it needs a reboot to finish, and I'm ready", "Reboot LAB-PC-07 now"]
  follow_ups: ["okay, restart it", "reboot once more"]
'sleep computer: Put the computer into sleep or hibernation.':
  tools: ["power.suspend_system: Enters low-power standby, keeping open work ready to resume."]
  requests: ["Put the laptop to sleep", "Can you hibernate this PC?", "Off to lunch, I'd like the machine on standby with everything left open", "Suspend DESKTOP-4KQ2 in 10 minutes"]
  follow_ups: ["hibernate it instead", "then let it sleep"]
'lock screen: Lock the session so a password is needed to return.':
  tools: ["session.secure_desktop: Shows the sign-in screen straight away; apps stay open until the user authenticates."]
  requests: ["Lock my computer", "can you lock the screen real quick?", "I'm stepping away from my desk and don't want anyone snooping", "Lock the session for user jmartin on FRONTDESK-2"]
  follow_ups: ["lock it again", "great, now lock up"]
'get system info: Return hardware specifications and operating system version.':
  tools: ["host.describe_machine: Lists the model, processor, installed RAM, graphics card and OS build."]
  requests: ["Show me this computer's specs", "What version of macOS am I on?", "Support wants my laptop model and which processor it has", "Get the hardware and OS details for BUILD-03"]
  follow_ups: ["is it 64-bit?", "and which graphics card?"]
'get resource usage: Report current CPU, memory and GPU load.':
  tools: ["monitor.sample_load: Takes a live reading of processor, RAM and graphics utilisation in percent."]
  requests: ["Check my CPU usage", "How much RAM is being used right now?", "The fans are screaming and I wonder how hard this thing is working", "Show the load on GPU 0 of render-02"]
  follow_ups: ["has the load dropped?", "what about memory?"]
'get battery status: Report battery level, health and charging state.':
  tools: ["power.read_charge: Returns percent remaining, estimated runtime, cycle count and whether it's plugged in."]
  requests: ["Check the battery", "how much charge do I have left?", "Not sure the laptop will last the train ride unplugged", "Give me the health and cycle count for BAT0"]
  follow_ups: ["is it charging now?", "what percent is it at?"]
'set volume: Adjust or mute the system sound level.':
  tools: ["audio.change_output_level: Makes the speakers louder or quieter (0-100), or silences them."]
  requests: ["Turn the volume down", "Can you mute my computer?", "I can barely hear anything from these speakers", "Set output 'MacBook Pro Speakers' to 35%"]
  follow_ups: ["a bit louder", "unmute it"]
'set brightness: Adjust the display brightness.':
  tools: ["display.change_backlight: Dims or brightens a monitor to a given percentage."]
  requests: ["Dim the screen", "could you turn the brightness all the way up?", "This display is blinding me in the dark", "Put monitor DELL-U2720Q at 60% brightness"]
  follow_ups: ["a little dimmer", "brighter than that"]
'change wallpaper: Set the desktop background image.':
  tools: ["desktop.apply_backdrop: Uses a JPG, PNG or HEIC as the picture behind your icons."]
  requests: ["Change my wallpaper to the beach photo", "Can you make the dog picture my desktop background?", "I'm sick of the default mountains behind my icons, I'd like something spacey", "Use ~/Pictures/aurora.jpg as the wallpaper"]
  follow_ups: ["set that as my background", "put it on both desktops"]
'change system setting: Change a preference such as theme, language or resolution.':
  tools: ["prefs.update_option: Modifies an OS option, for example appearance, locale, keyboard layout or scaling."]
  requests: ["Turn on dark mode", "Can you switch the system language to Spanish?", "My keyboard is on the US layout and it should be UK", "Set the resolution of DISPLAY2 to 2560x1440"]
  follow_ups: ["back to the light theme", "change that setting to 24-hour"]
'connect wifi: Turn Wi-Fi on or off or join a wireless network.':
  tools: ["network.join_ssid: Toggles the WLAN radio or associates with a hotspot using its passphrase."]
  requests: ["Connect to the office wifi", "can you switch Wi-Fi off?", "The laptop is on the guest network and should be on our home one", "Join CafeLuna_5G, password espresso24"]
  follow_ups: ["hop on the strongest one", "reconnect to that network"]
'pair bluetooth device: Pair, connect or disconnect a Bluetooth device.':
  tools: ["bt.link_peripheral: Bonds with or drops nearby wireless headphones, mice, keyboards and speakers."]
  requests: ["Connect my AirPods", "Could you pair the new mouse?", "My speaker is blinking blue, waiting for the laptop to pick it up", "Disconnect Bluetooth device 4C:87:5D:12:AB:90"]
  follow_ups: ["pair with the second one", "disconnect them again"]
'run shell command: Execute a command or script in the terminal.':
  tools: ["terminal.exec_line: Passes a line to bash or PowerShell and returns stdout, stderr and the exit code."]
  requests: ["Run npm test", "Can you execute my cleanup script in the terminal?", "I need to see what make build prints", "bash scripts/migrate.sh --dry-run"]
  follow_ups: ["run it again with --verbose", "execute that command"]
'scan for viruses: Scan files or the system for malware.':
  tools: ["antivirus.start_check: Inspects a path or the whole machine for trojans, spyware and other threats. Returns detections."]
  requests: ["Run a virus scan", "Is this attachment I downloaded infected?", "Weird pop-ups keep appearing and I think I've caught something", "Check Downloads/setup_free.exe for malware"]
  follow_ups: ["scan that one for threats", "now do a full scan"]
'take screenshot: Capture an image of the screen or a window.':
  tools: ["screen.grab_still: Snaps the display, one app or a region and saves it as a PNG."]
  requests: ["Take a screenshot", "can you grab a picture of this window?", "IT wants to see exactly what this error looks like on my screen", "Screenshot monitor 2 to ~/Desktop/bug.png"]
  follow_ups: ["snap another one", "again, just that window"]
'record screen: Record a video of on-screen activity.':
  tools: ["screen.start_screencast: Films the desktop to an MP4, optionally with narration."]
  requests: ["Start a screen recording", "Could you capture a video of me clicking through the app?", "I need a clip showing the steps on my screen as I do them", "Record display 1 for 90 seconds into demo.mp4"]
  follow_ups: ["record that again with sound", "one more take, full screen"]
'copy to clipboard: Place text on the system clipboard.':
  tools: ["pasteboard.set_string: Loads the given string into the copy buffer, ready for pasting."]
  requests: ["Copy my address to the clipboard", "can you put this paragraph on my clipboard?", "I want the tracking number ready to paste", "Copy https://example.com/invite/8f2k so I can ctrl-V it"]
  follow_ups: ["copy that for me", "clipboard the second one"]
'read clipboard: Get or paste the current clipboard contents.':
  tools: ["pasteboard.get_string: Returns whatever the user most recently copied or cut."]
  requests: ["Show what's on my clipboard", "What did I just copy?", "I copied something a minute ago and forgot what it was", "Paste my clipboard here, should be order ORD-55120"]
  follow_ups: ["what's on it now?", "ok copied, take a look"]
'open website: Navigate the browser to a URL in a current or new tab.':
  tools: ["browser.goto_address: Loads a link in the user's browser, optionally in a fresh tab."]
  requests: ["Open YouTube", "Can you take me to the BBC homepage?", "I'd like my bank's login page up in the browser", "Go to https://example.com/pricing in a new tab"]
  follow_ups: ["open the first link", "take me to their site"]
'close tab: Close one or more browser tabs.':
  tools: ["browser.dismiss_tabs: Shuts the active tab, or all those matching a title or domain."]
  requests: ["Close this tab", "could you shut all the shopping tabs?", "I've got forty tabs open and only want the current one", "Close every tab from reddit.com"]
  follow_ups: ["close the others too", "shut that last tab"]
'bookmark page: Save a web page to browser bookmarks.':
  tools: ["browser.add_favorite: Keeps a URL in the favourites bar or a named collection."]
  requests: ["Bookmark this page", "Can you add this recipe site to my favourites?", "I'll want this article one click away in my browser", "Bookmark https://docs.python.org/3/ under Reference"]
  follow_ups: ["star that page", "bookmark both of them"]
'search browser history: Look up previously visited web pages.':
  tools: ["browser.query_visits: Finds sites the user has been to, by keyword or time range. Returns titles and URLs."]
  requests: ["Search my history for that lasagne recipe", "What was the site I was on yesterday afternoon?", "I was looking at a standing desk online last week and can't find the page again", "Show my visits to github.com since 3 May"]
  follow_ups: ["any visits before that?", "what did I browse after it?"]
'clear browsing data: Delete browser history, cookies and cache.':
  tools: ["browser.wipe_traces: Erases visit records, site storage and cached assets for a chosen period."]
  requests: ["Clear my cache and cookies", "can you wipe the last hour of my browsing?", "I don't want my wife seeing which gift sites I've been on", "Delete Chrome's cookies for shop.example.com"]
  follow_ups: ["clear the cookies too", "wipe all that history"]
'read web page: Fetch a web page and extract its text.':
  tools: ["web.scrape_markdown: Retrieves a URL and returns the main body as clean Markdown, minus ads and menus."]
  requests: ["Get me the text of this article link", "What does their returns page say?", "I need the wording from that blog post here in the chat", "Fetch the content of https://example.org/blog/launch"]
  follow_ups: ["read the second result", "pull that page's text"]
'click element: Click a button, link or position on the screen.':
  tools: ["ui.press_target: Sends a mouse press to a control identified by label, selector or x,y."]
  requests: ["Click the Submit button", "Can you hit Accept on that cookie banner?", "The dialog is waiting for somebody to press OK", "Click #checkout-btn at 640,412"]
  follow_ups: ["now hit Next", "double-click that one"]
'type text: Type text or keystrokes into the focused field or a form.':
  tools: ["ui.send_keys: Simulates the keyboard, entering characters or shortcuts in the active input."]
  requests: ["Type my name into the box", "could you enter 'running shoes' in the search field?", "The postcode field is still blank, it should read LS6 2AB", "Key dana@example.com into input#email and press Enter"]
  follow_ups: ["type that in", "fill the next field with 42"]
'print document: Send a document to a printer.':
  tools: ["cups.submit_job: Queues a PDF, DOCX or image for paper output, with copies, duplex and colour options."]
  requests: ["Print my boarding pass", "Can you run off ten copies of the agenda?", "I need the lease on paper before the meeting", "Print handout.pdf double-sided on HP-Floor2"]
  follow_ups: ["print it in colour", "two more copies of that"]
'scan document: Digitize a paper document with a scanner.':
  tools: ["scanner.acquire_pages: Pulls sheets from the flatbed or feeder and saves them as PDF or TIFF."]
  requests: ["Scan the letter on the scanner", "can you digitise the pages I put in the feeder?", "My passport is on the glass and I need a digital copy", "Scan from Epson-V39 at 600 dpi to deed.pdf"]
  follow_ups: ["scan the back too", "next page is in, go"]
'recognize text: Extract text from an image or scan using OCR.':
  tools: ["ocr.read_image: Detects printed or handwritten words in a PNG, JPG or image-only PDF and returns them as plain characters."]
  requests: ["Pull the text out of this screenshot", "What's written on this photo of the whiteboard?", "It's only a picture of the letter so I can't select any of the words", "OCR receipt_0931.jpg"]
  follow_ups: ["get the words off that one", "OCR the next page"]
'create document: Create a new word-processing document.':
  tools: ["docs.new_doc: Starts a fresh Word or Google Docs file with a title and optional body. Returns its link."]
  requests: ["Start a new Word doc for my cover letter", "Can you make a Google Doc called Team Charter?", "I need a blank document to write the minutes in", "Create Proposal_Acme.docx with the heading 'Scope'"]
  follow_ups: ["put that in a new doc", "make a Word document of it"]
'convert to pdf: Convert a document, image or web page to PDF.':
  tools: ["export.render_pdf: Turns DOCX, PPTX, HTML or picture files into a fixed-layout PDF."]
  requests: ["Save my resume as a PDF", "could you turn these slides into a pdf?", "The application only accepts PDFs and mine's a Word file", "Export invoice_1042.docx to PDF"]
  follow_ups: ["PDF that please", "now export it as pdf"]
'convert pdf: Convert a PDF to an editable Word, Excel or text file.':
  tools: ["pdf.export_office: Rebuilds a PDF as DOCX, XLSX or TXT, preserving tables and layout where possible."]
  requests: ["Turn this PDF into a Word doc", "Can you get my PDF bank statement into Excel?", "They sent the contract as a PDF and I have to edit the wording", "Convert price_list.pdf to xlsx"]
  follow_ups: ["make that PDF editable", "into Word instead"]
'merge pdfs: Combine several PDF files into one.':
  tools: ["pdf.concat_files: Stitches multiple PDFs end to end in the order given and outputs a single document."]
  requests: ["Combine these PDFs", "can you join my cover letter and CV into one pdf?", "I have five separate PDF payslips and the bank wants a single file", "Merge intro.pdf, body.pdf and appendix.pdf"]
  follow_ups: ["put those PDFs together", "merge them, cover page first"]
'split pdf: Split a PDF or extract selected pages.':
  tools: ["pdf.pick_pages: Breaks a PDF apart by page range and writes each part as its own document."]
  requests: ["Split this PDF into single pages", "Could you pull out just the last page of the contract?", "I only need chapter two from this 300-page PDF", "Extract pages 4-9 of handbook.pdf"]
  follow_ups: ["just pages 2 and 3", "break it in half"]
'compress pdf: Reduce the file size of a PDF.':
  tools: ["pdf.optimize_size: Downsamples embedded pictures and strips unused data so a PDF takes fewer megabytes."]
  requests: ["Shrink this PDF", "Can you get my portfolio pdf under 5 MB?", "The visa site rejects my PDF for being too large", "Compress annual_report.pdf at medium quality"]
  follow_ups: ["squeeze that PDF more", "still too big, shrink it"]
'sign document: Add an electronic signature to a document.':
  tools: ["esign.apply_signature: Stamps your saved autograph or digital certificate on a PDF or DOCX."]
  requests: ["Sign the lease for me", "can you put my signature on this form?", "The NDA is all fine, it's just missing my signature", "E-sign offer_letter.pdf on page 3"]
  follow_ups: ["sign that one too", "add my signature to it"]
'annotate document: Add highlights, comments or notes to a document.':
  tools: ["markup.insert_note: Places sticky notes, underlines or coloured highlighting on passages in a PDF or doc."]
  requests: ["Highlight the termination clause", "Could you leave a comment on the intro saying it needs a source?", "The deadlines in this brief should stand out in yellow for the reviewer", "Put a note 'check figures' on page 6 of audit.pdf"]
  follow_ups: ["highlight that sentence", "add a comment there"]
'add watermark: Overlay a text or logo watermark on documents or images.':
  tools: ["branding.stamp_overlay: Lays a translucent label or emblem across each page or photo."]
  requests: ["Watermark these photos with my logo", "Can you put DRAFT across every page?", "I don't want people reusing my proofs without my name faintly over them", "Stamp CONFIDENTIAL diagonally on pitch.pdf at 30% opacity"]
  follow_ups: ["watermark the rest too", "same stamp on that one"]
'find and replace: Replace occurrences of a word or pattern in text.':
  tools: ["text.substitute_all: Swaps every match of a string or regex for another and returns the number of changes."]
  requests: ["Replace 2024 with 2025 throughout", "can you change every 'client' to 'customer'?", "I spelled her name Katherine all through the letter and it's Kathryn", "Swap old_host for db_host everywhere in settings.py"]
  follow_ups: ["change all of those to 'Ltd'", "same swap in the footer"]
'format text: Apply fonts, styles, spacing and alignment to text.':
  tools: ["editor.apply_style: Sets bold, italics, typeface, point size, line height or justification on a selection."]
  requests: ["Make the headings bold", "Could you double-space my essay and centre the title?", "The journal requires 12 point Times New Roman and mine's in Calibri", "Set the body of thesis.docx to Arial 11, justified"]
  follow_ups: ["italicise that line", "bigger font on those"]
'check grammar: Check and correct spelling, grammar and punctuation.':
  tools: ["proofing.fix_errors: Proofreads a passage and returns it with typos, agreement slips and commas put right."]
  requests: ["Proofread this email", "Are there any spelling mistakes in my cover letter?", "English isn't my first language and this has to be error-free", "Run a grammar check on essay_final.docx"]
  follow_ups: ["fix the typos in it", "proofread the next paragraph"]
'rewrite text: Paraphrase text or change its tone and style.':
  tools: ["writing.rephrase_passage: Rewords the input to sound more formal, friendly, plain or persuasive while keeping its meaning."]
  requests: ["Make this message sound more professional", "can you reword this paragraph?", "My reply comes across way ruder than I mean it", "Rephrase about_us.md in a playful voice"]
  follow_ups: ["make it friendlier", "say that another way"]
'summarize text: Produce a short summary of a document or passage.':
  tools: ["nlp.condense_content: Boils long material down to its key points, as an abstract or bullets."]
  requests: ["Summarise this report", "What's the gist of this article?", "Forty pages and I've got five minutes before the meeting", "TL;DR of board_minutes_june.txt in three bullets"]
  follow_ups: ["give me the short version", "sum that up"]
'translate text: Translate text or a document into another language.':
  tools: ["lang.render_into: Converts wording from a detected source tongue to the target locale. Accepts strings, DOCX and PDF."]
  requests: ["Translate this into French", "How do you say 'the parcel arrived damaged' in German?", "My landlord wrote to me in Portuguese and I can't understand it", "Put manual_en.docx into Japanese"]
  follow_ups: ["now in Spanish", "what's that in English?"]
'count words: Count the words, characters or lines in a text or file.':
  tools: ["text.measure_length: Tallies word, character, sentence and line totals for a string or document."]
  requests: ["Give me a word count for my essay", "how many characters is this bio?", "The limit is 500 words and I don't know if I'm over", "wc -l chapter3.txt"]
  follow_ups: ["how many words is that?", "and without spaces?"]
'create presentation: Build a slide deck from a topic or outline.':
  tools: ["slides.generate_deck: Produces a PPTX or Google Slides file from a subject or bullet notes."]
  requests: ["Make a PowerPoint about our Q3 results", "Can you put together ten slides on volcanoes for Year 6?", "I'm pitching to investors on Friday and have no deck", "Turn onboarding_outline.md into a presentation"]
  follow_ups: ["turn that into slides", "make a deck from those"]
'resize image: Scale an image to new dimensions.':
  tools: ["img.set_dimensions: Enlarges or shrinks a picture to a pixel width and height, keeping proportions if asked."]
  requests: ["Resize this photo to 800 wide", "could you scale the logo down by half?", "The avatar has to be 400 by 400 pixels and mine is huge", "Make banner.png 1920x1080"]
  follow_ups: ["double its dimensions", "same width for the others"]
'crop image: Cut an image down to a selected region or aspect ratio.':
  tools: ["img.extract_region: Keeps only a chosen rectangle of a picture, discarding the edges."]
  requests: ["Crop this photo to a square", "Can you chop off the empty space at the top of the pic?", "There's a stranger at the left edge and I only want us in frame", "Crop team.jpg to 16:9 around the centre"]
  follow_ups: ["tighter on the face", "crop that one too"]
'rotate image: Rotate or flip an image or page.':
  tools: ["img.turn_canvas: Spins a picture or page by an angle, or mirrors it horizontally or vertically."]
  requests: ["Rotate this picture 90 degrees", "can you mirror my selfie?", "The scan came out upside down", "Turn DSC_0088.jpg a quarter anticlockwise"]
  follow_ups: ["other way round", "flip it horizontally"]
'convert image: Convert an image to another file format.':
  tools: ["img.change_format: Re-encodes a picture between PNG, JPEG, WebP, HEIC and TIFF."]
  requests: ["Convert this to a JPG", "Could you save these PNGs as WebP?", "My iPhone photos are HEIC and Windows won't open them", "Change logo.tiff to png"]
  follow_ups: ["as a jpeg instead", "make those PNGs too"]
'enhance photo: Adjust brightness, colour and sharpness or apply filters to a photo.':
  tools: ["photo.auto_retouch: Improves exposure, contrast, saturation and clarity, or adds a preset look."]
  requests: ["Brighten up this photo", "can you sharpen this pic and make the colours pop?", "The sunset shot looks dull and washed out", "Apply a sepia filter to grandma_1962.jpg"]
  follow_ups: ["a touch more contrast", "try it in black and white"]
'remove background: Remove the background from an image.':
  tools: ["photo.cut_out_subject: Isolates the person or product and returns a transparent PNG."]
  requests: ["Take the background out of this picture", "Can you make my logo's backdrop transparent?", "I want just the shoe, without the messy room behind it", "Remove the bg from headshot_02.jpg"]
  follow_ups: ["cut her out of that one", "transparent background on those too"]
'generate image: Create an image from a text description.':
  tools: ["diffusion.render_prompt: Paints original artwork or photorealistic pictures from a written prompt. Returns a PNG link."]
  requests: ["Draw a fox in a raincoat", "Can you make me a picture of a cosy cabin at night?", "My blog post needs an illustration of robots gardening", "Generate a 1024x1024 watercolour lighthouse as cover.png"]
  follow_ups: ["another, but cartoon style", "draw that for me"]
'describe image: Identify and describe what an image shows.':
  tools: ["vision.caption_picture: Looks at a JPG or PNG and explains the objects, people and scene in it."]
  requests: ["Tell me what's in this photo", "what kind of bird is in this picture?", "I can't see well and someone just sent me an image", "Write alt text for assets/hero.jpg"]
  follow_ups: ["what does the second one show?", "describe that pic"]
'play media: Play an audio or video file.':
  tools: ["player.start_file: Begins playback of an MP3, MP4, MKV or similar from the local library."]
  requests: ["Play the birthday video", "Can you put on the voice memo from yesterday?", "I'd love to hear the demo track Sam sent over", "Play ~/Movies/lecture05.mkv"]
  follow_ups: ["play the first one", "let me hear it"]
'control playback: Pause, resume, skip or seek the media that is playing.':
  tools: ["player.send_transport: Issues pause, continue, next, previous or jump-to-time to whatever is currently on."]
  requests: ["Pause the video", "can you skip this song?", "I missed what he said in the last thirty seconds", "Jump to 42:10 in the VLC session playing ep3.mkv"]
  follow_ups: ["ok resume", "back ten seconds"]
'record audio: Record sound from the microphone.':
  tools: ["mic.start_capture: Tapes the default input device to a WAV or M4A file."]
  requests: ["Start a voice memo", "Could you record this lecture with my mic?", "I've got a melody in my head and want to hum it before it's gone", "Record 2 minutes from the Blue Yeti to intro.wav"]
  follow_ups: ["record another take", "again, thirty seconds this time"]
'transcribe audio: Convert speech in a recording to text.':
  tools: ["asr.get_transcript: Writes out what is spoken in an MP3, WAV or video, with optional speaker labels."]
  requests: ["Transcribe this interview", "can you type up what's said in the voicemail?", "I have an hour of meeting audio and need it in writing", "Get a transcript of call_2025-03-11.m4a"]
  follow_ups: ["transcribe the next one", "write out that recording"]
'text to speech: Read text aloud or synthesize it as audio.':
  tools: ["voice.synthesize_speech: Speaks the given words in a chosen voice, or saves them as an MP3."]
  requests: ["Read this out loud", "Could you make a voiceover from this script?", "My eyes are tired, I'd rather listen to the article", "Narrate chapter1.txt in a British female voice"]
  follow_ups: ["say that aloud", "read it to me slower"]
'trim media: Cut a video or audio clip to a start and end time.':
  tools: ["ffmpeg.cut_segment: Keeps only the part of a recording between two timestamps."]
  requests: ["Cut the first ten seconds off this video", "can you shorten the song to just the first minute?", "There's a load of dead air at the end of the podcast", "Trim webinar.mp4 from 02:15 to 14:40"]
  follow_ups: ["take five more seconds off", "end it at 0:45"]
'merge clips: Join several video or audio clips into one.':
  tools: ["ffmpeg.concat_segments: Splices multiple recordings back to back into a single continuous file."]
  requests: ["Stitch these videos together", "Can you put the intro and the interview into one track?", "The recital got filmed in three pieces and I want one video", "Join part1.mp4 and part2.mp4"]
  follow_ups: ["splice those clips in order", "join the outro onto it"]
'convert media: Convert a video or audio file to another format.':
  tools: ["ffmpeg.transcode_file: Changes container or codec, such as MOV to MP4 or FLAC to MP3."]
  requests: ["Convert this video to MP4", "could you turn these WAVs into mp3s?", "My TV won't play MKV files", "Transcode clip_017.mov to webm"]
  follow_ups: ["as an AVI instead", "make that one FLAC"]
'compress media: Reduce the file size of a video or image.':
  tools: ["media.shrink_bytes: Lowers the bitrate or quality of footage and photos to hit a target number of megabytes."]
  requests: ["Compress this video", "Can you get these photos under 1 MB each?", "The clip is too heavy to send on WhatsApp", "Squeeze drone_4k.mp4 down to 50 MB"]
  follow_ups: ["make that video lighter still", "get it below 10 megs"]
'extract audio: Save the audio track of a video as a separate file.':
  tools: ["ffmpeg.rip_soundtrack: Pulls the sound out of a movie file and writes it as MP3 or WAV, dropping the picture."]
  requests: ["Rip the audio from this video", "can you get me just the sound from the concert clip?", "I only want to listen to the filmed talk, the picture's no use to me", "Save the soundtrack of keynote.mp4 as keynote.mp3"]
  follow_ups: ["just the audio from that", "pull the sound off those too"]
'add subtitles: Generate or embed subtitles for a video.':
  tools: ["captions.attach_track: Creates timed SRT or VTT captions for footage and can burn them into the picture."]
  requests: ["Add captions to this video", "Could you put English subs on my reel?", "Most people will watch this on mute so the words need to be on screen", "Burn tutorial.srt into tutorial.mp4"]
  follow_ups: ["caption the other clip too", "now subtitle it"]
'create spreadsheet: Create a new spreadsheet or workbook.':
  tools: ["sheets.new_workbook: Starts a blank Excel or Google Sheets file with a title and optional column headers. Returns its id."]
  requests: ["Make a new spreadsheet for my expenses", "can you set up a Google Sheet for the guest list?", "I need a fresh Excel file to track inventory in", "Create Budget_2026.xlsx with tabs for each quarter"]
  follow_ups: ["put those in a new spreadsheet", "another workbook for next year"]
