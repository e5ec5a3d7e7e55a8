format: 2
name: trained
constrain:
  when: invalid
repair:
  mend: true
  retries: 2
  nudge: true
retrieve:
  top_k: 8
  embedder: sentence-transformers/all-MiniLM-L6-v2
  examples:
    git_add:
      - git add setup.cfg in /code/robot
      - Put notes.txt into the index of /home/dev/api
      - Get style.css ready for committing in /srv/shop
      - Queue up src/cart.js in /home/dev/api
      - Mark docs/faq.md in /home/dev/api as staged
      - In /home/dev/api, start tracking app.py
      - Include style.css in what I'm about to commit in /srv/shop
      - Stage README.md in /home/dev/api
    git_branch:
      - What branches are on my machine for /code/robot?
      - Give me the local branch list for /projects/maps
      - How many local branches are in /srv/shop?
      - local branches in /projects/maps
      - Which local branches does /src/ledger have?
      - List the local branches of /code/robot
      - I forgot my local branch names in /code/robot
      - Show every local branch of /home/dev/api
    git_checkout:
      - Take me to cleanup in /work/atlas
      - Put /code/robot on cleanup
      - Jump back to spike/cache in /opt/blog
      - Change the current branch of /src/ledger to main
      - Move /srv/shop over to the release branch
      - Make spike/cache the active branch in /var/repos/docs
      - check out staging in /code/robot
      - Switch /data/site to cleanup
    git_commit:
      - Please check in /data/site with the note "Tidy imports"
      - Commit /srv/billing with the message "Rename settings"
      - Everything is staged in /projects/maps. Check it in as "Handle empty carts"
      - Save the staged work in /work/atlas as "Speed up search"
      - Make a commit called "Bump the version" in /srv/billing
      - '"Update the readme" is the message, commit /work/atlas'
      - 'commit in /var/repos/docs: Rename settings'
      - Wrap this up in /projects/maps under "Tidy imports"
    git_create_branch:
      - Make a branch fix-typo in /data/site
      - Create main in /opt/blog
      - branch off as v2 in /opt/blog
      - In /opt/blog, I need a fresh branch named spike/cache
      - Add the branch release to /work/atlas
      - Set up feature/search as a new line of work in /work/atlas
      - Open a branch for this in /code/robot, call it staging
      - Cut a develop branch in /srv/billing
    git_diff:
      - In /code/robot, how far have I drifted from v2?
      - Compare /src/ledger with release
      - Show the differences between my work in /projects/maps and cleanup
      - Contrast main with what I have in /opt/blog
      - diff against develop in /opt/blog
      - I need a comparison with spike/cache for /opt/blog
      - What would a pull request from /projects/maps into spike/cache contain?
      - How does /work/atlas differ from hotfix-login?
    git_diff_staged:
      - What is about to go into my commit in /srv/billing?
      - Review what I've added to the index in /projects/maps
      - Let me proofread the staged edits in /home/dev/api
      - cached diff for /srv/shop
      - Before I commit in /srv/shop, show what's queued up
      - Preview my next commit in /home/dev/api
      - Which lines are staged in /home/dev/api?
      - Show the staged diff of /var/repos/docs
    git_diff_unstaged:
      - Show unstaged work in /projects/maps
      - Diff my working copy in /srv/shop
      - Show the edits in /src/ledger that I haven't staged
      - In /projects/maps, what would git add pick up, line by line?
      - What did I change in /var/repos/docs since my last add?
      - unstaged diff for /projects/maps
      - Let me see the lines I edited in /opt/blog but did not add yet
      - Which lines in /src/ledger are still outside the index?
    git_log:
      - List the recent commits in /data/site
      - When was /work/atlas last changed?
      - I want to read through past commit messages of /opt/blog
      - Catch me up on what happened in /projects/maps
      - log for /var/repos/docs
      - Give me the timeline of /projects/maps
      - Who has been working on /projects/maps?
      - What's the latest activity in /var/repos/docs?
    git_reset:
      - Empty the index of /src/ledger
      - Start the staging over in /data/site
      - Pull everything out of the next commit in /src/ledger
      - reset staging in /srv/billing
      - Unstage everything in /srv/billing
      - Clear what's queued for commit in /var/repos/docs
      - Undo my git add in /work/atlas
      - I staged too much in /home/dev/api, undo that
    git_show:
      - Display the contents of c38917d (/code/robot)
      - Details of e94a3ec in /data/site, please
      - Show f77dd15 in /work/atlas
      - In /home/dev/api, print the patch of e5cbf7a
      - Who wrote c703a8e in /srv/shop, and what does it do?
      - inspect ae79e8b in /projects/maps
      - Open revision d5c176a from /var/repos/docs
      - Let me look at commit c96e9a6 in /data/site
    git_status:
      - check whether /home/dev/api is dirty
      - Is there anything to commit in /projects/maps?
      - Which files have I touched in /var/repos/docs?
      - Anything uncommitted in /var/repos/docs?
      - What state is /opt/blog in?
      - Do I have untracked files in /work/atlas?
      - status of /srv/shop
      - Give me a quick overview of the working tree at /var/repos/docs
  no_call_examples:
    - Tell me a joke
    - Don't commit anything yet
    - Never mind
    - Who invented Git?
    - Good morning!
    - Thanks, that is all
    - Is it bad practice to have long-lived branches?
    - How do I write a good commit message?
    - Great job
    - Why do people squash commits?
    - What's the weather like?
    - Order me a pizza
    - Never mind, forget it.
gate:
  threshold: 0.3
  embedder: sentence-transformers/all-MiniLM-L6-v2
choose:
  retrieval_weight: 1.0
  coverage: 0.6
