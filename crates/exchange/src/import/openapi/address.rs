//! Where an operation is sent. The document's own text never becomes a template or a variable.

use toolwright_formats::json::scalar_text;
use toolwright_formats::text::host_of;
use toolwright_formats::{Message, msg};
use url::Url;

use super::operation::Operation;
use super::{entries, items};
use crate::import::names;

/// With no braces it can hold neither `{{ }}` nor `${ }`.
pub fn inert(text: &str) -> String {
    text.replace('{', "%7B").replace('}', "%7D").replace(' ', "%20")
}

/// The text of `path` before each `{name}`, with that name; the last text has none.
pub fn pieces(path: &str) -> Vec<(&str, Option<&str>)> {
    let (mut pieces, mut rest) = (Vec::new(), path.split('#').next().unwrap_or(path));
    while let Some((before, after)) = rest.split_once('}') {
        match before.rsplit_once('{').filter(|(_, name)| !name.is_empty()) {
            Some((text, name)) => pieces.push((text, Some(name))),
            None => pieces.push((&rest[..=before.len()], None)),
        }
        rest = after;
    }
    pieces.push((rest, None));
    pieces
}

impl Operation<'_> {
    /// The first server that has a host. `None` if the document names none.
    pub fn server(&self, fetched_from: Option<&str>) -> Option<String> {
        let start = fetched_from.and_then(|address| Url::parse(address).ok());
        let usable = |address: &String| {
            let address =
                if address.starts_with("//") && start.is_none() { &format!("https:{address}") } else { address };
            let url = Url::options().base_url(start.as_ref()).parse(address).ok()?;
            let is_web = ["http", "https"].contains(&url.scheme());
            is_web.then(|| inert(&format!("{}{}", url.origin().ascii_serialization(), url.path())))
        };
        self.written_servers().iter().find_map(usable)
    }

    fn written_servers(&self) -> Vec<String> {
        if self.is_swagger() {
            let base = format!("/{}", self.document["basePath"].as_str().unwrap_or_default().trim_start_matches('/'));
            let Some(host) = self.document["host"].as_str() else { return vec![base] };
            let offers = |scheme: &str| items(self.inherited("schemes")).any(|listed| listed == scheme);
            let scheme = ["https:", "http:"].into_iter().find(|scheme| offers(scheme.trim_end_matches(':')));
            return vec![format!("{}//{host}{base}", scheme.unwrap_or_default())];
        }
        let lists = [self.fields, self.item, self.document].map(|fields| &fields["servers"]);
        let Some(servers) = lists.into_iter().find(|list| items(list).next().is_some()) else {
            return vec!["/".into()];
        };
        let filled_in = |server: &serde_json::Value| {
            let fill = |url: String, (name, variable): (&String, &serde_json::Value)| {
                url.replace(&format!("{{{name}}}"), &scalar_text(&variable["default"]))
            };
            Some(entries(&server["variables"]).fold(server["url"].as_str()?.to_owned(), fill))
        };
        items(servers).filter_map(filled_in).collect()
    }

    /// With no last slash.
    pub fn base_or_variable(&self, base_url: Option<String>, notes: &mut Vec<Message>) -> String {
        let base = base_url.inspect(|base| notes.push(msg!("import-sends-to", host = host_of(base))));
        let base = base.unwrap_or_else(|| {
            let variable = names::variable(self.group, "URL");
            notes.push(msg!("import-no-address", variable = &variable));
            let path = self.written_servers().into_iter().find(|path| path.starts_with('/')).unwrap_or_default();
            format!("${{{variable}}}{}", inert(&path))
        });
        base.trim_end_matches('/').to_owned()
    }
}
