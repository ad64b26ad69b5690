//! The player's own shop, which is worked out from their records and their orders.

use mulberry_engine::Tile;

use super::{BakeEntry, Viewer};
use crate::{
    saves::OrderAttempt,
    words::{Phrase, msg},
};

/// How many bakes the shelves hold.
const SHELF_PLACES: usize = 12;
/// The orders filled at which each box comes. The first come in days, and the last in about a year.
const BOXES: [usize; 12] = [1, 3, 6, 12, 25, 50, 100, 175, 275, 400, 575, 800];
/// The visits at which each regular comes. A visit is a game that counts, or a finished day of orders.
const REGULARS: [u64; 5] = [3, 12, 30, 120, 300];

/// What the shelves and the window show.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shop {
    /// The biggest bakes that the player has made, from small to big.
    pub stock: Vec<Tile>,
    /// The next bake to make, which takes the last place on the shelves.
    pub next: Option<Tile>,
    /// How many boxes stand for the orders filled.
    pub boxes: usize,
    /// How many customers look in at the window.
    pub regulars: usize,
}

/// The page of the player's collection.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BakeryView {
    /// Its picture.
    pub shop: Shop,
    /// A sentence about the orders filled.
    pub orders: String,
    /// A sentence about the regulars.
    pub regulars: String,
    /// Every bake, made or not.
    pub bakes: Vec<BakeEntry>,
}

impl Viewer<'_> {
    pub(crate) fn shop(self) -> Shop {
        let biggest = self.games.saves().records().biggest_bake();
        let next = Tile::bakes().find(|&bake| bake > biggest);
        let mut stock = Vec::from_iter(Tile::bakes().filter(|&bake| bake <= biggest));
        let places = SHELF_PLACES - usize::from(next.is_some());
        let (filled, visits) = (self.orders_filled(), self.visits());
        Shop {
            stock: stock.split_off(stock.len().saturating_sub(places)),
            next,
            boxes: BOXES.partition_point(|&needed| needed <= filled),
            regulars: REGULARS.partition_point(|&needed| needed <= visits),
        }
    }

    pub(super) fn bakery(self) -> BakeryView {
        let shop = self.shop();
        let orders: &dyn Phrase = match self.orders_filled() {
            0 => &msg::BAKERY_NO_ORDERS,
            filled => &msg::BakeryOrders { count: filled as u64 },
        };
        let regulars: &dyn Phrase = match REGULARS.get(shop.regulars) {
            Some(needed) => &msg::BakeryNextRegular { count: needed - self.visits() },
            None => &msg::BAKERY_ALL_REGULARS,
        };
        BakeryView {
            shop,
            orders: orders.say(self.words),
            regulars: regulars.say(self.words),
            bakes: Tile::bakes().map(|tile| self.bake_entry(tile)).collect(),
        }
    }

    fn orders_filled(self) -> usize {
        self.games.saves().orders().results().map(OrderAttempt::filled).sum()
    }

    fn visits(self) -> u64 {
        let saves = self.games.saves();
        let days = saves.orders().results().filter(|it| it.is_finished()).count();
        saves.records().games_played().saturating_add(days as u64)
    }
}
