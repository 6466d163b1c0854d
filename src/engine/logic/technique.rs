//! The techniques and their names.

use crate::rules::Shape;

/// Declares the enum with its list and its names, so that none can be left out of either.
macro_rules! techniques {
    ($($technique:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Technique {
            $($technique,)*
        }

        impl Technique {
            /// Easiest first, by the rating of each one's plain form.
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$technique),*];

            /// The name in flags, routes and JSON.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$technique => $name,)*
                }
            }
        }
    };
}

techniques! {
    LastCell "last_cell",
    HiddenSingle "hidden_single",
    NakedSingle "naked_single",
    Pointing "pointing",
    Claiming "claiming",
    NakedPair "naked_pair",
    XWing "x_wing",
    HiddenPair "hidden_pair",
    NakedTriple "naked_triple",
    Swordfish "swordfish",
    HiddenTriple "hidden_triple",
    Skyscraper "skyscraper",
    TwoStringKite "two_string_kite",
    TurbotFish "turbot_fish",
    XyWing "xy_wing",
    GroupedSkyscraper "grouped_skyscraper",
    GroupedTwoStringKite "grouped_two_string_kite",
    GroupedTurbotFish "grouped_turbot_fish",
    XyzWing "xyz_wing",
    UniqueRectangle "unique_rectangle",
    UniqueLoop "unique_loop",
    NakedQuad "naked_quad",
    Jellyfish "jellyfish",
    HiddenQuad "hidden_quad",
    XChain "x_chain",
    WxyzWing "wxyz_wing",
    Bug "bug",
    VwxyzWing "vwxyz_wing",
    WWing "w_wing",
    XyChain "xy_chain",
    AlternatingChain "alternating_chain",
    AlsXz "als_xz",
    ForcingChain "forcing_chain",
    ForcingNet "forcing_net",
    NestedForcingNet "nested_forcing_net",
}

impl Technique {
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|technique| technique.name() == name)
    }

    /// Whether it places a digit by itself, where the others rule candidates out.
    pub fn is_single(self) -> bool {
        matches!(self, Self::LastCell | Self::HiddenSingle | Self::NakedSingle)
    }

    /// Whether it comes only where all the techniques of the lower levels stall, whatever its rating.
    pub fn is_master(self) -> bool {
        matches!(self, Self::AlsXz | Self::ForcingChain | Self::ForcingNet | Self::NestedForcingNet)
    }

    /// Whether it can occur on this board. Most need a group that must hold every digit.
    pub fn applies_to(self, shape: Shape) -> bool {
        use Technique::*;
        matches!(self, NakedSingle | NakedPair | NakedTriple | NakedQuad)
            || matches!(self, XyWing | XyzWing | WxyzWing | VwxyzWing | XyChain)
            || self.is_master()
            || !shape.complete_groups().is_empty()
    }
}

impl serde::Serialize for Technique {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
