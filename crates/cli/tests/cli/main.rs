mod check;
mod conventions;
mod costs;
mod desk;
mod export;
mod items;
#[cfg(unix)]
mod open;
mod simulate;
mod starters;
