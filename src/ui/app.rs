//! The whole app: chooses the page to show.

use leptos::prelude::*;

use super::components::storage_notice::StorageNotice;
use super::frame::{frame, waiting_page};
use super::pages::blank::{BlankPage, BlankStore};
use super::pages::daily::DailyPage;
use super::pages::kinds::KindsPage;
use super::pages::learn::{LearnPage, Origin, TrainPage};
use super::pages::make::MakePage;
use super::pages::play::PlayPage;
use super::pages::print::PrintPage;
use super::pages::stats::StatsPage;
use super::pages::stuck::StuckPage;
use super::pages::validator::ValidatorPage;
use super::platform::render::dynamic;
use super::recorder::record_finished_games;
use super::saves::Saves;
use crate::app::route::{Page, Route};

#[component]
pub fn App() -> impl IntoView {
    Saves::provide();
    frame(pages)
}

fn pages(route: RwSignal<Route>, page: Memo<Page>) -> AnyView {
    let origin = Origin::follow();
    let saves = Saves::get();
    record_finished_games(saves);
    let store = BlankStore::new();
    store.take_from_first_screen();
    view! {
        <StorageNotice />
        {dynamic(move || match page.get() {
            Page::Blank => view! { <BlankPage store /> }.into_any(),
            _ if !saves.is_ready() => waiting_page(),
            Page::Validator => view! { <ValidatorPage /> }.into_any(),
            Page::Daily => view! { <DailyPage route /> }.into_any(),
            Page::Kinds => view! { <KindsPage /> }.into_any(),
            Page::Stuck => view! { <StuckPage /> }.into_any(),
            Page::Learn => view! { <LearnPage route origin /> }.into_any(),
            Page::Train => view! { <TrainPage /> }.into_any(),
            Page::Print => view! { <PrintPage route /> }.into_any(),
            Page::Stats => view! { <StatsPage /> }.into_any(),
            Page::Make(shape) => view! { <MakePage shape route /> }.into_any(),
            Page::Play(shape) => view! { <PlayPage shape route /> }.into_any(),
        })}
    }
    .into_any()
}
