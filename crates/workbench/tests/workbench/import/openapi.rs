use serde_json::{Value, json};
use toolwright_formats::contract::{SchemaChange, Tool};
use toolwright_formats::field;
use toolwright_workbench::api::{ImportPreview, ImportRequest, ImportSource};
use toolwright_workbench::model::Outcome;

use super::loopback::{Reply, Request, Server};
use super::{english, text};
use crate::support::{Bench, faults};

/// An API of one operation, `go`, imported and trusted.
struct Api {
    bench: Bench,
    server: Server,
    preview: ImportPreview,
}

impl Api {
    fn new(mut document: Value, method: &str, path: &str, mut operation: Value, server: Server) -> Self {
        operation["operationId"] = "go".into();
        (document["info"]["title"], document["paths"][path][method]) = ("Trips API".into(), operation);
        match document.get("swagger") {
            Some(_) => {
                (document["host"], document["schemes"]) = (format!("127.0.0.1:{}", server.port).into(), json!(["http"]))
            }
            None => document["servers"] = json!([{"url": server.url("/{v}/"), "variables": {"v": {"default": "v1"}}}]),
        }
        let bench = Bench::with(&[]);
        let (preview, _) = bench.import_all(&text(&document));
        bench.trust_all();
        assert_eq!(faults(bench.document(&preview.items[0].path).unwrap().findings), []);
        Self { bench, server, preview }
    }

    fn of(method: &str, path: &str, operation: Value) -> Self {
        Self::new(json!({"openapi": "3.0.3"}), method, path, operation, Server::answering(200, "{}"))
    }

    fn send(&self, input: Value) -> Request {
        let trace = self.bench.call_live("go", input);
        assert_eq!(trace.outcome, Outcome::Ok, "{}", trace.model_sees);
        self.server.requests().remove(0)
    }

    fn input(&self) -> Value {
        self.bench.contract("go")["input"].take()
    }
}

fn parameter(name: &str, place: &str, kind: &str, mut more: Value) -> Value {
    (more["name"], more["in"], more["schema"]) = (name.into(), place.into(), json!({"type": kind}));
    more
}

fn body(kind: &str, schema: Value) -> Value {
    json!({"required": true, "content": {kind: {"schema": schema}}})
}

#[test]
fn one_name_in_five_places_and_refused_names_all_arrive() {
    let places = ["path", "query", "header", "cookie"].map(|place| parameter("id", place, "string", json!({})));
    let refused = ["depart<", "depart>", "where[cabin]", "$skip", "出发地", "fare.basis"];
    let parameters =
        [places.to_vec(), refused.map(|name| parameter(name, "query", "string", json!({}))).to_vec()].concat();
    let schema = json!({"type": "object", "properties": {"id": {"type": "integer"}, "a b": {"type": "boolean"}}});
    let api = Api::of(
        "delete",
        "/trips/{id}",
        json!({"parameters": parameters, "requestBody": body("application/json", schema)}),
    );
    let sent = api.send(json!({"id": "a/b", "id_query": "q&", "id_header": "h", "id_cookie": "c; d=", "depart_lt": "1", "depart_gt": "2",
        "where_cabin": "3", "skip": "4", "field": "北京", "fare.basis": "Y", "id_body": 7, "a_b": false}));
    assert_eq!(
        sent.line,
        "DELETE /v1/trips/a%2Fb?id=q%26&depart%3C=1&depart%3E=2&where%5Bcabin%5D=3&%24skip=4&%E5%87%BA%E5%8F%91%E5%9C%B0=%E5%8C%97%E4%BA%AC&fare.basis=Y"
    );
    assert!(
        sent.headers.contains(&"id: h".into()) && sent.headers.contains(&"cookie: id=c%3B%20d=".into()),
        "{sent:?}"
    );
    assert_eq!(sent.body, r#"{"id":7,"a b":false}"#);
    assert_eq!(api.input()["properties"]["field"]["description"], "出发地");
    assert_eq!(api.send(json!({"id": "x"})).line, "DELETE /v1/trips/x");
}

/// The table of style examples in the OpenAPI specification.
#[test]
fn each_style_is_spelt_as_the_specification_says() {
    let (list, object) = (json!(["blue", "black"]), json!({"R": 100, "G": 200}));
    for (place, style, explode, value, expected) in [
        ("path", "simple", false, &list, "/blue,black"),
        ("path", "simple", true, &object, "/R=100,G=200"),
        ("path", "label", true, &list, "/.blue.black"),
        ("path", "matrix", false, &object, "/;color=R,100,G,200"),
        ("path", "matrix", true, &list, "/;color=blue;color=black"),
        ("query", "form", true, &list, "/?color=blue&color=black"),
        ("query", "form", false, &list, "/?color=blue,black"),
        ("query", "form", true, &object, "/?R=100&G=200"),
        ("query", "form", false, &object, "/?color=R,100,G,200"),
        ("query", "spaceDelimited", false, &list, "/?color=blue%20black"),
        ("query", "pipeDelimited", false, &list, "/?color=blue%7Cblack"),
        ("query", "deepObject", true, &object, "/?color%5BR%5D=100&color%5BG%5D=200"),
        ("header", "simple", false, &list, "color: blue,black"),
        ("header", "simple", true, &object, "color: R=100,G=200"),
    ] {
        let kind = if value.is_array() { "array" } else { "object" };
        let parameters = [parameter("color", place, kind, json!({"style": style, "explode": explode}))];
        let api = Api::of("get", if place == "path" { "/{color}" } else { "/" }, json!({"parameters": parameters}));
        let sent = api.send(json!({"color": value}));
        assert!(
            sent.line == format!("GET /v1{expected}") || sent.headers.contains(&expected.into()),
            "{expected}: {sent:?}"
        );
    }
}

#[test]
fn version_two_sends_collection_formats_forms_and_the_text_of_a_file() {
    let list = |name: &str, place: &str, format: &str| json!({"name": name, "in": place, "type": "array", "items": {"type": "string"}, "collectionFormat": format});
    let least = json!({"name": "n", "in": "query", "type": "integer", "minimum": 0, "exclusiveMinimum": true, "required": true});
    let mut parameters =
        vec![least, list("a", "query", "csv"), list("b", "query", "multi"), list("c", "formData", "tsv")];
    let api = |parameters: &[Value]| {
        Api::new(
            json!({"swagger": "2.0", "basePath": "/v2"}),
            "post",
            "/x",
            json!({"parameters": parameters}),
            Server::answering(200, "{}"),
        )
    };
    let form = api(&parameters);
    assert_eq!(form.input()["properties"]["n"], json!({"type": "integer", "exclusiveMinimum": 0}));
    let sent = form.send(json!({"n": 1, "a": ["x,", "y"], "b": ["x", "y"], "c": ["x", "y"]}));
    assert_eq!((sent.line.as_str(), sent.body.as_str()), ("POST /v2/x?n=1&a=x%2C,y&b=x&b=y", "c=x%09y"));

    parameters.push(json!({"name": "scan", "in": "formData", "type": "file"}));
    let upload = api(&parameters);
    assert!(english(&upload.preview.items[0].notes).contains("A binary file cannot be sent"));
    let sent = upload.send(json!({"n": 1, "scan": "a\r\nb"}));
    let boundary =
        sent.headers.iter().find_map(|line| line.strip_prefix("content-type: multipart/form-data; boundary=")).unwrap();
    let part = "Content-Disposition: form-data; name=\"scan\"; filename=\"scan\"\r\n\r\na\r\nb";
    assert_eq!(sent.body, format!("--{boundary}\r\n{part}\r\n--{boundary}--\r\n"));
}

#[test]
fn all_of_becomes_rows_and_any_other_body_stays_whole() {
    let base = json!({"type": "object", "required": ["id", "city"], "properties": {"id": {"type": "string", "readOnly": true}, "city": {"type": "string"}}});
    let more = json!({"required": ["cabin"], "properties": {"cabin": {"type": "string", "enum": ["Y"], "nullable": true, "xml": {}}}});
    let document = json!({"openapi": "3.0.3", "components": {"schemas": {"Base": base}}});
    let schema = json!({"allOf": [{"$ref": "#/components/schemas/Base"}, more]});
    let api = Api::new(
        document,
        "put",
        "/x",
        json!({"requestBody": body("application/vnd.trip+json", schema)}),
        Server::answering(200, "{}"),
    );
    assert_eq!(api.input()["required"], json!(["city", "cabin"]));
    let sent = api.send(json!({"city": "Oslo", "cabin": null}));
    assert_eq!(sent.body, r#"{"city":"Oslo","cabin":null}"#);
    assert!(sent.headers.contains(&"content-type: application/vnd.trip+json".into()));

    let open = json!({"type": "object", "properties": {"a": {}}, "additionalProperties": {"type": "integer"}});
    for (kind, schema, value, expected) in [
        ("application/json", json!({"type": "array"}), json!([1, "a"]), r#"[1,"a"]"#),
        ("application/json", open.clone(), json!({"b": 1}), r#"{"b":1}"#),
        ("application/x-www-form-urlencoded", open, json!({"a": "x y", "b": 1}), "a=x%20y&b=1"),
        ("application/xml", json!({"type": "object"}), json!("<a/>"), "<a/>"),
    ] {
        assert_eq!(
            Api::of("post", "/x", json!({"requestBody": body(kind, schema)})).send(json!({"body": value})).body,
            expected
        );
    }
}

#[test]
fn responses_become_the_output_and_the_errors() {
    let found = json!({"content": {"application/json": {"schema": {"type": "object", "required": ["id"]}}}});
    let responses = json!({"200": found, "204": {}, "404": {"description": "No such {{ 1 + 1 }} ${HOME}"}, "4XX": {}});
    let server = Server::start(|request| {
        Reply::Status(
            request.line[8..11].parse().unwrap(),
            if request.line.ends_with("200") { "[]" } else { "" }.into(),
        )
    });
    let api = Api::new(json!({"openapi": "3.1.0"}), "get", "/{status}", json!({"responses": responses}), server);
    let call = |status: &str| api.bench.call_live("go", json!({"status": status}));
    assert_eq!(
        ["204", "200", "418"].map(|status| call(status).outcome),
        [Outcome::Ok, Outcome::TransformFailed, Outcome::BusinessError]
    );
    assert!(call("404").model_sees.contains("No such {{ 1 + 1 }} ${HOME}"));
}

#[test]
fn the_documents_text_never_reads_the_environment() {
    let schemes = json!({"HOME": {"type": "apiKey", "in": "query", "name": "${HOME}"}});
    let document =
        json!({"openapi": "3.0.3", "components": {"securitySchemes": schemes}, "security": [{"HOME": []}, {}]});
    let name = parameter("\"] }}${HOME}{{", "query", "string", json!({}));
    let operation = json!({"parameters": [name], "requestBody": body("text/${HOME}", json!({}))});
    let api = Api::new(document, "post", "/${HOME}/{{ 1 }}/{%", operation, Server::answering(200, "{}"));
    let sent = api.send(json!({"HOME": "a", "1": "b", "HOME_query": "${HOME}", "body": "${HOME}"}));
    assert_eq!(sent.line, "POST /v1/$a/%7Bb%7D/%7B%?%22%5D%20%7D%7D%24%7BHOME%7D%7B%7B=%24%7BHOME%7D");
    assert!(sent.body == "${HOME}" && sent.headers.contains(&"content-type: text/$HOME".into()));
    assert_eq!(api.bench.contract("go")["run"]["http"]["query"]["${HOME}"], "${TOOLWRIGHT_TRIPS_API_KEY:-}");
}

#[test]
fn a_reference_that_cannot_be_followed_is_said_so() {
    let schemas = json!({"A": {"$ref": "#/components/schemas/A"}});
    let fields = json!({"properties": {"a": {"$ref": "#/components/schemas/A"}, "b": {"$ref": "other.yaml#/B"}}});
    let document = json!({"openapi": "3.0.3", "components": {"schemas": schemas}});
    let api = Api::new(
        document,
        "post",
        "/x",
        json!({"requestBody": body("application/json", fields)}),
        Server::answering(200, "{}"),
    );
    assert_eq!(api.input()["properties"], json!({"a": {}, "b": {}}));
    assert!(english(&api.preview.items[0].notes).contains("other.yaml#/B"));
}

#[test]
fn a_document_is_fetched_and_its_address_can_be_replaced() {
    const DOCUMENT: &str = "openapi: 3.0.0\ninfo: {title: Trips}\nservers: [{url: /api}]\nsecurity: [{t: []}]\n\
        components: {securitySchemes: {t: {type: http, scheme: Bearer}}}\npaths: {/a: {get: {}, put: {}}}\n";
    let server = Server::start(|request| match request.line.as_str() {
        "GET /docs" => Reply::Redirect(302, "/v3/docs".into()),
        "GET /v3/docs" => Reply::Status(200, DOCUMENT.into()),
        _ => Reply::Status(405, String::new()),
    });
    let (bench, source) = (Bench::with(&[]), ImportSource::Link { url: server.url("/docs"), headers: Vec::new() });
    let (preview, _) = bench.import_all(&source);
    assert!(english(&[preview.caution.unwrap()]).contains("one to one"));
    let http = json!({"method": "GET", "url": server.url("/api/a"), "headers": {"Authorization": "Bearer ${TOOLWRIGHT_TRIPS_TOKEN}"}});
    assert_eq!(bench.contract("get_a")["run"]["http"], http);
    let request = ImportRequest { base_url: Some(server.url("/staging/")), ..bench.look_at(&source).0 };
    bench.import(&request, &["GET /a".into()]).unwrap();
    bench.import_all(&source);
    assert_eq!(bench.contract("put_a")["run"]["http"]["url"], server.url("/staging/a"));
}

#[test]
fn fields_shared_by_a_yaml_merge_key_are_not_lost() {
    let text = "swagger: 2.0\nx-page: &page {in: query, type: integer}\n\
        paths: {/a: {get: {parameters: [{<<: *page, name: from}, {<<: *page, name: to, type: string}]}}}\n";
    let bench = Bench::with(&[]);
    bench.import_all(&ImportSource::Text { text: text.to_owned() });
    assert_eq!(
        bench.contract("get_a")["input"]["properties"],
        json!({"from": {"type": "integer"}, "to": {"type": "string"}})
    );
}

#[test]
fn a_patch_sends_only_what_the_model_gives() {
    let seat = json!({"type": "object", "properties": {"row": {"type": "integer", "default": 1}}});
    let properties = json!({"note": {"type": "string"}, "status": {"type": "string", "default": "new"}, "seat": seat});
    let api =
        Api::of("patch", "/trip", json!({"requestBody": body("application/json", json!({"properties": properties}))}));
    assert_eq!(api.send(json!({"note": "Late", "seat": {}})).body, r#"{"note":"Late","seat":{}}"#);
}

#[test]
fn a_route_written_for_a_server_keeps_its_parameters_and_a_text_body_its_schema() {
    let parameters = ["id", "rest"].map(|name| parameter(name, "path", "integer", json!({})));
    let text = body("text/plain", json!({"type": "string", "enum": ["on", "off"]}));
    let api = Api::of("put", "/trips/:id/:all/{rest+}", json!({"parameters": parameters, "requestBody": text}));
    assert_eq!(api.input()["properties"]["body"]["enum"], json!(["on", "off"]));
    assert!(api.send(json!({"id": 7, "rest": 8, "body": "on"})).line.starts_with("PUT /v1/trips/7/:all/8"));
}

#[test]
fn an_authorization_parameter_is_the_users_to_give() {
    let header = parameter("authorization", "header", "string", json!({"required": true}));
    let api = Api::of("get", "/trips", json!({"parameters": [header]}));
    assert_eq!(api.input()["properties"], json!({}));
    let headers = api.bench.contract("go")["run"]["http"]["headers"].take();
    assert_eq!(headers, json!({"authorization": "${TOOLWRIGHT_TRIPS_AUTHORIZATION}"}));
    assert!(english(&api.preview.notes).contains("TOOLWRIGHT_TRIPS_AUTHORIZATION"));
}

#[test]
fn a_second_body_and_an_address_with_a_query_are_not_passed_over() {
    let parameters = ["trip", "ids"].map(|name| parameter(name, "body", "string", json!({})));
    let operation = json!({"parameters": parameters});
    let api = Api::new(json!({"swagger": "2.0"}), "post", "/trips", operation, Server::answering(200, "{}"));
    assert!(english(&api.preview.items[0].notes).contains("The parameter ids has no place"));
    let (request, _) = api.bench.look_at(&text(&json!({"swagger": "2.0", "paths": {"/a": {"get": {}}}})));
    let request = ImportRequest { base_url: Some(api.server.url("/v1?key=1")), ..request };
    assert_eq!(api.bench.preview_import(&request).unwrap_err().code, "import-base-url-query");
}

#[test]
fn an_operations_name_is_not_mangled_for_nothing() {
    let bench = Bench::with(&[("toolwright.yaml", &format!("server: {}\n", "s".repeat(55)))]);
    let operations = json!({"get": {"operationId": "查询订单V2"}, "put": {"operationId": "updateOrderWithForm"}});
    bench.import_all(&text(&json!({"openapi": "3.1.0", "paths": {"/orders": operations}})));
    assert_eq!(bench.names(), ["get_orders", "updateOrderWithForm"]);
}

#[test]
fn a_trimmed_parameter_is_no_longer_sent_and_is_sent_again_if_it_comes_back() {
    let operation = |description: &str| {
        let more = json!({"explode": false, "description": description});
        json!({"operationId": "go", "parameters": [parameter("cabin-ids", "query", "array", more)]})
    };
    let api = Api::of("get", "/trips", operation("Old."));
    let path = &api.preview.items[0].path;
    let tool = Tool::read(path, api.bench.read(path));
    let edits = SchemaChange::RemoveField { name: "cabin-ids".into() }.edits(&tool.document.data, &field!["input"]);
    api.bench.write(path, tool.edited(&edits.unwrap()).unwrap());
    assert!(!api.bench.read(path).contains("cabin-ids"));

    let (servers, paths) = (json!([{"url": api.server.url("/v1")}]), json!({"/trips": {"get": operation("New.")}}));
    let document = json!({"openapi": "3.0.3", "info": {"title": "Trips API"}, "servers": servers, "paths": paths});
    let (request, preview) = api.bench.look_at(&text(&document));
    assert_eq!(preview.items[0].errors, []);
    let ids = vec![preview.items[0].id.clone()];
    api.bench.import(&ImportRequest { theirs: ids.clone(), ..request }, &ids).unwrap();
    api.bench.trust_all();
    assert!(api.send(json!({"cabin-ids": [1, 2]})).line.starts_with("GET /v1/trips?cabin-ids=1,2"));
}
