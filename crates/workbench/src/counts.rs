//! Which words cost the tokens, and Anthropic's own count.

use std::path::PathBuf;

use serde_json::{Value, json};
use toolwright_clients::anthropic::Anthropic;
use toolwright_context::Tokenizer;
use toolwright_formats::Message;

use crate::api::{ExactCount, HeatPiece, Level};
use crate::session::AnyItem;
use crate::{FileCount, FileCounts, Workbench};

impl Workbench {
    pub fn heat(&self, text: &str) -> Result<Vec<HeatPiece>, Message> {
        let tokenizer = self.in_session(|session| Ok(session.viewer().tokenizer))?;
        Ok(tokenizer.weigh(text).into_iter().map(|(text, tokens)| HeatPiece { text, tokens }).collect())
    }

    /// The session is not held while the answer is awaited, so typing goes on.
    pub fn count_with_anthropic(
        &self,
        path: Option<&str>,
        level: Level,
        model: &str,
        key: Option<&str>,
    ) -> Result<ExactCount, Message> {
        let text = self.preview(path, level)?.text;
        let item = self.in_session(|session| path.map(|path| session.item(path)).transpose())?;
        let (anthropic, model) = (self.anthropic(key), self.model_or_default(model)?);
        let tokens = match as_tool(&text).filter(|_| matches!(item, Some(AnyItem::Tool(_)))) {
            Some(tool) => anthropic.count_tool(model, tool)?,
            None => anthropic.count_texts(model, &[&text])?.into_iter().sum(),
        };
        Ok(ExactCount { tokens, model: model.to_owned() })
    }

    /// Nothing is sent unless every file can be read.
    pub fn count_files_with_anthropic(&self, files: &[PathBuf], model: &str) -> Result<FileCounts, Message> {
        let (paths, texts): (Vec<_>, Vec<_>) = self.read_files(files)?.into_iter().unzip();
        let model = self.model_or_default(model)?;
        let tokenizer = self.in_session(|session| Ok(session.tokenizer))?;
        let counts = self.anthropic(None).count_texts(model, &texts.iter().map(String::as_str).collect::<Vec<_>>())?;
        Ok(FileCounts {
            tokenizer: if tokenizer.is_exact() { Tokenizer::Claude } else { tokenizer },
            exact: true,
            model: Some(model.to_owned()),
            files: paths.into_iter().zip(counts).map(|(path, tokens)| FileCount { path, tokens }).collect(),
        })
    }

    fn model_or_default<'a>(&self, model: &'a str) -> Result<&'a str, Message> {
        match model.trim() {
            "" => self.in_session(|session| Ok(default_model(session.tokenizer))),
            model => Ok(model),
        }
    }

    fn anthropic(&self, key: Option<&str>) -> Anthropic {
        let usual = self.shared.options.anthropic.clone();
        Anthropic { key: key.filter(|key| !key.trim().is_empty()).map(str::to_owned).or(usual.key), ..usual }
    }
}

/// A model that uses `tokenizer`, if that is one of Claude's.
pub(crate) fn default_model(tokenizer: Tokenizer) -> &'static str {
    if tokenizer == Tokenizer::Claude46 { "claude-sonnet-4-6" } else { "claude-sonnet-5" }
}

/// A previewed definition in Anthropic's form. A deferred tool's name alone is not one.
fn as_tool(previewed: &str) -> Option<Value> {
    let tool: Value = serde_json::from_str(previewed).ok()?;
    let schema = tool.get("input_schema").or_else(|| tool.get("parameters"))?;
    Some(json!({"name": tool["name"], "description": tool["description"], "input_schema": schema}))
}
