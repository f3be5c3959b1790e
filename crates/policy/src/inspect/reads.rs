//! Walks a syntax tree for what it reads and calls, and for what it has checked by then.

use minijinja::context;
use minijinja::machinery::ast::{BinOpKind, CallArg, CallType, Expr, Stmt};

use crate::evaluate::ENVIRONMENT;
use crate::path::{INPUT, Path, STATE, TODAY};
use crate::syntax;

pub const VARIABLES: [&str; 3] = [INPUT, STATE, TODAY];

pub struct Read {
    pub path: Path,
    /// The paths that are known to be defined here, or that may safely be undefined.
    guarded: Vec<Path>,
}

impl Read {
    pub fn guards(&self, step: &Path) -> bool {
        self.guarded.iter().any(|guarded| guarded.starts_with(step))
    }
}

#[derive(Default)]
pub struct Reads {
    pub paths: Vec<Read>,
    /// Each name that is called, with the Jinja test that tells whether it exists.
    calls: Vec<(String, &'static str)>,
    /// The names that the template binds itself.
    locals: Vec<String>,
}

impl Reads {
    pub fn of_expression(expr: &Expr) -> Self {
        let mut reads = Self::default();
        reads.expr(expr, &[]);
        reads
    }

    pub fn of_template(template: &Stmt) -> Self {
        let mut reads = Self::default();
        reads.statements(std::slice::from_ref(template), &[]);
        reads.paths.retain(|read| !reads.locals.contains(&read.path.variable));
        reads
    }

    pub fn unknown_variables(&self) -> impl Iterator<Item = &str> {
        let is_known = |name: &str| VARIABLES.contains(&name) || ENVIRONMENT.globals().any(|(known, _)| known == name);
        self.paths.iter().map(|read| read.path.variable.as_str()).filter(move |name| !is_known(name))
    }

    pub fn unknown_functions(&self) -> impl Iterator<Item = &str> {
        let exists = |name: &str, test: &str| {
            let answer = ENVIRONMENT.compile_expression(test).and_then(|test| test.eval(context! { name }));
            answer.is_ok_and(|answer| answer.is_true())
        };
        self.calls.iter().filter(move |(name, test)| !exists(name, test)).map(|(name, _)| name.as_str())
    }

    fn statements(&mut self, statements: &[Stmt], guarded: &[Path]) {
        for statement in statements {
            match statement {
                Stmt::Template(template) => self.statements(&template.children, guarded),
                Stmt::EmitExpr(emit) => self.expr(&emit.expr, guarded),
                Stmt::IfCond(branch) => {
                    self.expr(&branch.expr, guarded);
                    self.statements(&branch.true_body, &given(&branch.expr, true, guarded));
                    self.statements(&branch.false_body, &given(&branch.expr, false, guarded));
                }
                Stmt::ForLoop(repeat) => {
                    self.locals.push("loop".to_owned());
                    self.bind(&repeat.target);
                    self.each([&repeat.iter].into_iter().chain(&repeat.filter_expr), guarded);
                    self.statements(&repeat.body, guarded);
                    self.statements(&repeat.else_body, guarded);
                }
                Stmt::Set(set) => {
                    self.bind(&set.target);
                    self.expr(&set.expr, guarded);
                }
                Stmt::SetBlock(set) => {
                    self.bind(&set.target);
                    self.statements(&set.body, guarded);
                }
                Stmt::Macro(definition) => self.locals.push(definition.name.to_owned()),
                _ => {}
            }
        }
    }

    fn bind(&mut self, target: &Expr) {
        self.locals.extend(Self::of_expression(target).paths.into_iter().map(|read| read.path.variable));
    }

    fn each<'a, 's: 'a>(&mut self, exprs: impl IntoIterator<Item = &'a Expr<'s>>, guarded: &[Path]) {
        for expr in exprs {
            self.expr(expr, guarded);
        }
    }

    fn arguments(&mut self, arguments: &[CallArg], guarded: &[Path]) {
        for CallArg::Pos(expr) | CallArg::Kwarg(_, expr) | CallArg::PosSplat(expr) | CallArg::KwargSplat(expr) in
            arguments
        {
            self.expr(expr, guarded);
        }
    }

    /// The subject of a filter or a test. Some take an undefined one, though not one inside another.
    fn subject(&mut self, expr: &Expr, function: &str, guarded: &[Path]) {
        match Path::of(expr).filter(|_| matches!(function, "defined" | "undefined" | "default" | "d")) {
            Some(path) => {
                self.paths.push(Read { path: path.parent(), guarded: guarded.to_vec() });
                self.paths.push(Read { guarded: vec![path.clone()], path });
            }
            None => self.expr(expr, guarded),
        }
    }

    fn expr(&mut self, expr: &Expr, guarded: &[Path]) {
        if let Some(path) = Path::of(expr) {
            return self.paths.push(Read { path, guarded: guarded.to_vec() });
        }
        match expr {
            Expr::Var(_) | Expr::Const(_) => {}
            Expr::GetAttr(get) => self.expr(&get.expr, guarded),
            Expr::GetItem(get) => self.each([&get.expr, &get.subscript_expr], guarded),
            Expr::Slice(slice) => {
                self.expr(&slice.expr, guarded);
                self.each([&slice.start, &slice.stop, &slice.step].into_iter().flatten(), guarded);
            }
            Expr::UnaryOp(unary) => self.expr(&unary.expr, guarded),
            Expr::BinOp(binary) => {
                self.expr(&binary.left, guarded);
                match binary.op {
                    BinOpKind::ScAnd => self.expr(&binary.right, &given(&binary.left, true, guarded)),
                    BinOpKind::ScOr => self.expr(&binary.right, &given(&binary.left, false, guarded)),
                    _ => self.expr(&binary.right, guarded),
                }
            }
            Expr::Compare(chain) => {
                self.each([&chain.expr].into_iter().chain(chain.ops.iter().map(|step| &step.expr)), guarded);
            }
            Expr::IfExpr(choice) => {
                self.expr(&choice.test_expr, guarded);
                self.expr(&choice.true_expr, &given(&choice.test_expr, true, guarded));
                self.each(&choice.false_expr, &given(&choice.test_expr, false, guarded));
            }
            Expr::Filter(filter) => {
                self.calls.push((filter.name.to_owned(), "name is filter"));
                if let Some(subject) = &filter.expr {
                    self.subject(subject, filter.name, guarded);
                }
                self.arguments(&filter.args, guarded);
            }
            Expr::Test(test) => {
                self.calls.push((test.name.to_owned(), "name is test"));
                self.subject(&test.expr, test.name, guarded);
                self.arguments(&test.args, guarded);
            }
            Expr::Call(call) => {
                match call.identify_call() {
                    // Python's methods, such as `startswith`, do not exist here. Only `loop` has any.
                    CallType::Method(owner, name) if Path::of(owner) != Some(Path::new("loop")) => {
                        self.calls.push((format!(".{name}()"), "false"));
                        self.expr(owner, guarded);
                    }
                    _ => self.expr(&call.expr, guarded),
                }
                self.arguments(&call.args, guarded);
            }
            Expr::List(list) => self.each(&list.items, guarded),
            Expr::Tuple(tuple) => self.each(&tuple.items, guarded),
            Expr::Map(map) => self.each(map.keys.iter().chain(&map.values), guarded),
        }
    }
}

/// `guarded`, and the paths that must be defined for `test` to come out as `outcome`.
fn given(test: &Expr, outcome: bool, guarded: &[Path]) -> Vec<Path> {
    let mut guarded = guarded.to_vec();
    add_proven(test, outcome, &mut guarded);
    guarded
}

fn add_proven(test: &Expr, outcome: bool, proven: &mut Vec<Path>) {
    if let Some((subject, when_defined)) = syntax::presence(test) {
        return proven.extend(Path::of(subject).filter(|_| when_defined == outcome));
    }
    match syntax::polarity(test) {
        (negated, false) => add_proven(negated, !outcome, proven),
        (Expr::BinOp(binary), _) => match (binary.op, outcome) {
            (BinOpKind::ScAnd, true) | (BinOpKind::ScOr, false) => {
                add_proven(&binary.left, outcome, proven);
                add_proven(&binary.right, outcome, proven);
            }
            (BinOpKind::In, true) => {
                let key = Path::of(&binary.right).zip(syntax::text(&binary.left));
                proven.extend(key.map(|(owner, name)| owner.join(name)));
            }
            _ => {}
        },
        _ => {}
    }
}
