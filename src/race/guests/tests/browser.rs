//! A guest with no script, who reads a page's forms and posts them.

use ureq::Agent;
use ureq::http::Response;

/// A button of a form.
#[derive(Clone, Debug)]
pub struct Button {
    pub occasion: String,
    pub wish: String,
}

pub struct Browser {
    pub link: String,
    pub cookie: String,
}

pub fn agent() -> Agent {
    Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None).build().into()
}

/// Each stretch of `text` that lies between those two.
pub fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(move |rest| Some(rest.split_once(end)?.0))
}

impl Browser {
    pub fn visit(link: &str) -> Self {
        let response = agent().get(link).call().unwrap();
        let cookie = response.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap().to_owned();
        Self { link: link.to_owned(), cookie }
    }

    pub fn join(link: &str, name: &str) -> Self {
        let browser = Self::visit(link);
        assert_eq!(browser.post(&[("wish", "join"), ("name", name)]).status(), 303);
        browser
    }

    pub fn get(&self, suffix: &str) -> Response<ureq::Body> {
        agent().get(format!("{}{suffix}", self.link)).header("cookie", &self.cookie).call().unwrap()
    }

    pub fn page(&self) -> String {
        self.get("").body_mut().read_to_string().unwrap()
    }

    pub fn post(&self, fields: &[(&str, &str)]) -> Response<ureq::Body> {
        agent().post(&self.link).header("cookie", &self.cookie).send_form(fields.iter().copied()).unwrap()
    }

    pub fn press(&self, button: &Button) {
        assert_eq!(self.post(&[("occasion", &button.occasion), ("wish", &button.wish)]).status(), 303);
    }

    /// The buttons in `<main>`.
    pub fn choices(&self) -> Vec<Button> {
        let page = self.page();
        let main = between(&page, "<main>", "</main>").next().unwrap();
        let occasion = between(main, r#"name="occasion" value=""#, "\"").next().unwrap_or_default();
        let button = |wish: &str| Button { occasion: occasion.to_owned(), wish: wish.to_owned() };
        between(main, r#"name="wish" value=""#, "\"").map(button).collect()
    }

    /// False if there is nothing to choose.
    pub fn press_first(&self) -> bool {
        self.choices().first().inspect(|button| self.press(button)).is_some()
    }

    #[track_caller]
    pub fn must_see(&self, words: &str) {
        let page = self.page();
        assert!(page.contains(words), "'{words}' is not in {page}");
    }
}
