//! The monitor: the calls that an agent makes of `toolwright serve`, as they come.
