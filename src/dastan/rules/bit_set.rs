//! Small sets as the bits of one word, which is what makes a position cheap to copy and to search.

/// Defines a set of `$member`s, each of which has an `index()` that names a bit of `$word`.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident($word:ty) of $member:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $set($word);

        impl $set {
            pub const EMPTY: Self = Self(0);

            #[inline]
            pub const fn contains(self, member: $member) -> bool {
                self.0 >> member.index() & 1 == 1
            }

            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// The members' indices, lowest first.
            #[inline]
            fn indices(self) -> impl Iterator<Item = u8> + Clone {
                let mut bits = self.0;
                std::iter::from_fn(move || {
                    if bits == 0 {
                        return None;
                    }
                    let lowest = bits.trailing_zeros() as u8;
                    bits &= bits - 1;
                    Some(lowest)
                })
            }
        }

        impl From<$member> for $set {
            #[inline]
            fn from(member: $member) -> Self {
                Self(1 << member.index())
            }
        }

        impl From<Option<$member>> for $set {
            #[inline]
            fn from(member: Option<$member>) -> Self {
                member.map_or(Self::EMPTY, Self::from)
            }
        }

        impl FromIterator<$member> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, |set, member| set | member)
            }
        }

        impl<T: Into<$set>> std::ops::BitOr<T> for $set {
            type Output = Self;

            #[inline]
            fn bitor(self, other: T) -> Self {
                Self(self.0 | other.into().0)
            }
        }

        impl<T: Into<$set>> std::ops::BitOrAssign<T> for $set {
            #[inline]
            fn bitor_assign(&mut self, other: T) {
                *self = *self | other;
            }
        }

        impl std::ops::BitAnd for $set {
            type Output = Self;

            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl<T: Into<$set>> std::ops::Sub<T> for $set {
            type Output = Self;

            #[inline]
            fn sub(self, other: T) -> Self {
                Self(self.0 & !other.into().0)
            }
        }
    };
}

pub(super) use bit_set;
