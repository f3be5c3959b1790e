welcome-headline =
    Design what your
    agent is given.
welcome-lead = Tools say what it can do. Skills say how to do it well. Shape both in plain forms, and check them before they ship.
welcome-see = See what the model sees
welcome-see-detail = The exact text, as you type.
welcome-cost = Know what it costs
welcome-cost-detail = Tokens for every tool and skill, against a budget.
welcome-try = Try a call
welcome-try-detail = Watch it pass nine gates, or learn why it stops.
welcome-files = Keep it in your repository
welcome-files-detail = Ordinary files that agents and engineers can read.
welcome-private = No account, no key, no network.
welcome-own = Start with your project
welcome-own-detail = Any folder will do, even an empty one. Nothing is written until you save.
welcome-recent = Recent
welcome-open-recent = Open { $name }
welcome-forget = Remove { $name } from this list
welcome-missing = Folder not found
welcome-samples = Or explore a sample
welcome-place = You get your own copy, in { $folder }
welcome-change-place = Change…
welcome-pick-place = Choose where the sample is copied
