//! The Context screen: the whole window, and what would change it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toolwright_context::{HostProfile, Listed, ListingRoom, Note, Tokenizer};
use toolwright_formats::contract::Loading;
use toolwright_formats::project::ItemKind;
use toolwright_formats::settings::Listing;
use toolwright_formats::skill::Scope;

use super::{Cost, wire};

wire! { Deserialize;
    /// The host and the tokenizer are those of the preferences.
    pub struct ContextRequest {
        /// In tokens. With none, 200,000.
        pub window: Option<usize>,
        pub what_if: WhatIf,
        /// The paths of the skills that one conversation uses, in the order that it uses them.
        pub used: Vec<String>,
    }

    /// Switches that differ from the project as it is, by the item's path.
    #[derive(Default)]
    pub struct WhatIf {
        pub listings: BTreeMap<String, Listing>,
        pub scopes: BTreeMap<String, Scope>,
        pub loadings: BTreeMap<String, Loading>,
        /// The only groups of tools to expose; empty exposes all. Null leaves it as it is.
        pub groups: Option<Vec<String>>,
    }
}

wire! { Serialize;
    /// The drafted project with the what-if switches thrown.
    pub struct ContextPicture {
        pub host: HostProfile,
        pub tokenizer: Tokenizer,
        pub exact: bool,
        pub window: usize,
        /// All that is loaded before the first message.
        pub startup: usize,
        /// The same with no switch thrown. The saving is the difference.
        pub startup_before: usize,
        /// `budgets.startup` in `toolwright.yaml`.
        pub budget: Option<usize>,
        /// The three parts of `startup`. `saved_tokens` is each one's cost with no switch thrown.
        pub instructions: Cost,
        pub tools: Cost,
        pub listing: Cost,
        /// How full the host's own budget for the listing is, if it has one.
        pub listing_room: Option<ListingRoom>,
        pub items: Vec<ContextItem>,
        /// Every group of tools, and those exposed now; empty means all.
        pub groups: Vec<String>,
        pub exposed_groups: Vec<String>,
        /// In the order of `used`.
        pub conversation: Vec<UsedSkill>,
        /// What compaction does on this host, or that it is not known.
        pub compaction: Note,
    }

    pub struct ContextItem {
        pub kind: ItemKind,
        /// Where it is now, whatever `scope` says.
        pub path: String,
        pub name: String,
        pub group: Option<String>,
        pub at_start: usize,
        pub at_start_before: usize,
        /// A skill's body, or a tool's definition.
        pub on_use: usize,
        /// How much of it is there at start. A deferred tool is `name_only`.
        pub listed: Listed,
        /// Why that is less than all.
        pub why: Option<Note>,
        /// Each switch's position, or null if the item or the host has no such switch.
        pub listing: Option<Listing>,
        pub scope: Option<Scope>,
        pub loading: Option<Loading>,
    }

    pub struct UsedSkill {
        pub path: String,
        pub name: String,
        pub tokens: usize,
        /// What comes back of it after compaction. Null where the host's way is not known.
        pub after_compaction: Option<usize>,
    }
}
