//! Few selectors that select exactly some of the suite's cases.

use std::collections::{BTreeMap, BTreeSet};

use gpuvet_model::CaseId;

/// All cases of an API, by function.
pub struct Catalogue<'a>(BTreeMap<&'a str, Vec<&'a CaseId>>);

impl<'a> Catalogue<'a> {
    pub fn new(ids: impl IntoIterator<Item = &'a CaseId>) -> Self {
        let mut functions: BTreeMap<&str, Vec<&CaseId>> = BTreeMap::new();
        ids.into_iter().for_each(|id| functions.entry(id.family()).or_default().push(id));
        Self(functions)
    }

    pub fn ids(&self) -> impl Iterator<Item = &'a CaseId> {
        self.0.values().flatten().copied()
    }

    /// They select all of `wanted`, and of the other cases only those that `is_free` allows.
    pub fn selectors(&self, wanted: &BTreeSet<&CaseId>, is_free: impl Fn(&CaseId) -> bool) -> Vec<String> {
        let is_barred = |id: &&&CaseId| !wanted.contains(**id) && !is_free(id);
        let mut selectors: Vec<String> = Vec::new();
        let wanted: Vec<&CaseId> = wanted.iter().copied().collect();
        for area in wanted.chunk_by(|one, other| one.area() == other.area()) {
            let prefix = format!("{}/", area[0].area());
            let functions = || self.0.range(prefix.as_str()..).take_while(|(name, _)| name.starts_with(&prefix));
            let has_several = area.iter().any(|id| id.family() != area[0].family());
            if has_several && !functions().any(|(_, ids)| ids.iter().any(|id| is_barred(&id))) {
                selectors.push(prefix.clone());
                continue;
            }
            let mut by_function: BTreeMap<&str, Vec<&CaseId>> = BTreeMap::new();
            area.iter().for_each(|id| by_function.entry(id.family()).or_default().push(id));
            for (function, ids) in by_function {
                let barred: Vec<&CaseId> =
                    self.0.get(function).into_iter().flatten().filter(is_barred).copied().collect();
                let starts_another = functions().any(|(name, _)| *name != function && name.starts_with(function));
                selectors.extend(within_function(ids, &barred, starts_another));
            }
        }
        selectors
    }
}

/// A parameter, with its value unless any will do.
type Mask<'a> = Vec<(&'a str, Option<&'a str>)>;

fn fits(mask: &Mask, id: &CaseId) -> bool {
    mask.iter()
        .all(|&(name, value)| value.is_none_or(|value| id.parameters().any(|parameter| parameter == (name, value))))
}

/// Takes a case that is left, and frees each of its parameters that can be.
fn within_function(mut ids: Vec<&CaseId>, barred: &[&CaseId], starts_another: bool) -> Vec<String> {
    let mut selectors = Vec::new();
    while let Some(&first) = ids.first() {
        let mut mask: Mask = first.parameters().map(|(name, value)| (name, Some(value))).collect();
        for place in (0..mask.len()).rev() {
            let value = mask[place].1.take();
            mask[place].1 = value.filter(|_| barred.iter().any(|id| fits(&mask, id)));
        }
        ids.retain(|id| !fits(&mask, id));
        while mask.pop_if(|(_, value)| value.is_none()).is_some() {}
        let parameters: String = mask.iter().map(|(name, value)| format!(":{name}={}", value.unwrap_or("*"))).collect();
        let end = if parameters.is_empty() && starts_another && first.parameters().next().is_some() { ":" } else { "" };
        selectors.push(format!("{}{parameters}{end}", first.family()));
    }
    selectors
}

#[cfg(test)]
mod tests {
    use gpuvet_model::Selector;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn suite() -> Vec<CaseId> {
        let grid = ["1", "16"].into_iter().flat_map(|size| ["a", "ab", "c"].map(|to| format!(":size={size}:to={to}")));
        let ids =
            grid.flat_map(|tail| ["copy/data", "copy/data_more", "pool/trim"].map(|name| format!("{name}{tail}")));
        ids.chain(["pool/single".into()]).map(CaseId::from).collect()
    }

    #[test]
    fn what_cases_share_becomes_one_selector() {
        let suite = suite();
        let of = |part: &str| {
            Catalogue::new(&suite).selectors(&suite.iter().filter(|id| id.as_str().contains(part)).collect(), |_| false)
        };
        assert_eq!(of("pool"), ["pool/"]);
        assert_eq!(of("data:"), ["copy/data:"]);
        assert_eq!(of("more:size=16"), ["copy/data_more:size=16"]);
        assert_eq!(of("to=c")[2], "pool/trim:size=*:to=c");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 64, ..ProptestConfig::default() })]

        #[test]
        fn they_select_exactly_what_is_wanted(choice in prop::collection::vec(prop::bool::weighted(0.7), 19)) {
            let suite = suite();
            let wanted: BTreeSet<&CaseId> = suite.iter().zip(choice).filter_map(|(id, is_in)| is_in.then_some(id)).collect();
            let selectors: Vec<Selector> = Catalogue::new(&suite).selectors(&wanted, |_| false).iter().map(|text| text.parse().unwrap()).collect();
            let selected: BTreeSet<&CaseId> = suite.iter().filter(|id| selectors.iter().any(|selector| selector.matches(id))).collect();
            prop_assert_eq!(selected, wanted);
        }
    }
}
