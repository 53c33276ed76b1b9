//! The kernel's lists of processors.

/// Reads the kernel's list of processors, as in `0-3,8`.
pub fn processors(list: &str) -> impl Iterator<Item = usize> {
    let range = |part: &str| {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        Some(first.parse().ok()?..=last.parse().ok()?)
    };
    list.trim().split(',').filter_map(range).flatten()
}

#[cfg(test)]
mod tests {
    #[test]
    fn reads_lists_of_processors() {
        assert_eq!(super::processors("0-2,8,48-49\n").collect::<Vec<_>>(), [0, 1, 2, 8, 48, 49]);
        assert_eq!(super::processors("\n").count(), 0);
    }
}
