//! From outside formats to contracts and skills.
