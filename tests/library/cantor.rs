use eight::cantor::{Error, rank, unrank};

use crate::model::{Random, permutations};

#[test]
fn ranks_are_places_in_dictionary_order() {
    for len in 0..=8 {
        for (place, permutation) in (0..).zip(permutations(&(0..len).collect::<Vec<u8>>())) {
            assert_eq!(rank(&permutation), Ok(place));
            assert_eq!(unrank(place, len.into()), Ok(permutation));
        }
    }
}

#[test]
fn long_permutations_keep_their_order_and_come_back() {
    let mut random = Random::new(1);
    for _ in 0..5000 {
        let len = random.below(21);
        let (a, b) = (random.board(len), random.board(len));
        assert_eq!(rank(&a).unwrap().cmp(&rank(&b).unwrap()), a.cmp(&b));
        assert_eq!(unrank(rank(&a).unwrap(), len), Ok(a));
    }
    assert_eq!(
        rank(&(0..20).rev().collect::<Vec<u8>>()),
        Ok(2_432_902_008_176_639_999)
    );
}

#[test]
fn what_is_no_permutation_or_rank_is_an_error() {
    assert!(matches!(
        rank(&(0..21).collect::<Vec<u8>>()),
        Err(Error::TooLong { len: 21, .. })
    ));
    assert!(matches!(
        rank(&[0, 255]),
        Err(Error::ItemOutOfRange {
            item: 255,
            len: 2,
            ..
        })
    ));
    assert!(matches!(
        rank(&[1, 2, 3]),
        Err(Error::ItemOutOfRange { item: 3, .. })
    ));
    assert!(matches!(
        rank(&[1, 1]),
        Err(Error::Repeated { item: 1, .. })
    ));
    assert!(matches!(
        unrank(6, 3),
        Err(Error::RankOutOfRange {
            rank: 6,
            len: 3,
            ..
        })
    ));
    assert!(matches!(
        unrank(u64::MAX, 20),
        Err(Error::RankOutOfRange { .. })
    ));
    assert!(matches!(unrank(0, usize::MAX), Err(Error::TooLong { .. })));
}
