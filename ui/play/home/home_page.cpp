#include "play/home/home_page.h"

#include "play/ways/presenters.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/theme.h"
#include "store/file_lists.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QLayout* homeHeading(const QString& text) {
    return withMargins(rowOf({{makeLabel(text, {.scale = 1.35, .bold = true}), 1}}), {6, 4, 4, 3});
}

} // namespace

HomePage::HomePage(const PlayParts& play, const std::vector<SavedGame>& unfinished,
                   const QStringList& largeGames)
    : play_(play), today_(todaysDate()) {
    QBoxLayout* column = columnOf({spareRoom}, 0);
    QWidget* content = widgetOf(column);
    content->setMaximumWidth(1240);
    setLayout(withMargins(rowOf({content}), {12, 4, 12, 8}));
    if (!unfinished.empty() || !largeGames.isEmpty()) {
        column->addLayout(homeHeading(tr("Continue")));
        column->addLayout(makeGames(unfinished, largeGames));
        column->addSpacerItem(new QSpacerItem(0, 18, QSizePolicy::Minimum, QSizePolicy::Maximum));
    }
    auto* best = new QPushButton(themedIcon(u"trophy"_s), tr("Records"));
    connect(best, &QPushButton::clicked, this, play.showRecords);
    QLayout* heading = homeHeading(tr("Ways to play"));
    heading->addWidget(best);
    column->addLayout(heading);
    column->addLayout(makeWays(), 100);
    column->addStretch();

    setFocusProxy(findChild<WayCard*>());
}

QLayout* HomePage::makeGames(const std::vector<SavedGame>& unfinished, const QStringList& largeGames) {
    const auto count = static_cast<int>(std::ssize(unfinished) + largeGames.size());
    const int columns = count > 3 ? (count + 1) / 2 : count;
    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    const auto add = [grid, columns](WayCard* card) {
        const int place = grid->count();
        grid->addWidget(card, place / columns, place % columns);
        grid->setColumnStretch(place % columns, 1);
    };
    for (const SavedGame& saved : unfinished) {
        const GameHeading heading = play_.ways.of(saved).headingOf(saved);
        const Tally& tally = saved.tally;
        QStringList status{saved.game.isWon() ? tr("Cleared")
                                              : tr("%n tile(s) left", nullptr, saved.game.tilesLeft())};
        if (tally.pace != Pace::Relaxed) {
            status += tally.isRationed() ? tr("%n point(s)", nullptr, tally.score) : clockText(tally.elapsed);
        }
        add(new WayCard(
            heading.title, joinedDetails(status), heading.scenery, art::shapeOf(saved.game.board()),
            [this, saved] { play_.starter.resume(saved); }, WayCard::Form::Beside));
    }
    for (const QString& path : largeGames) {
        const QString size =
            locale().formattedDataSize(QFileInfo(path).size(), 0, QLocale::DataSizeTraditionalFormat);
        auto* card = new WayCard(
            tr("Large game"), tr("%1, so it takes a while to open").arg(size), 0, art::linkedPair(),
            [this, path] { emit largeGameChosen(path); }, WayCard::Form::Beside);
        connect(card, &WayCard::clicked, card, [card] { card->setEnabled(false); });
        add(card);
    }
    return grid;
}

QLayout* HomePage::makeWays() const {
    constexpr int columns = 4;
    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    const auto add = [grid](WayCard* card) {
        const int place = grid->count();
        card->setMaximumHeight(card->sizeHint().height());
        grid->addWidget(card, place / columns, place % columns);
        grid->setColumnStretch(place % columns, 1);
        grid->setRowStretch(place / columns, 1);
    };
    for (Presenter* way : play_.ways.all) {
        add(way->makeHomeCard(play_.records.read()));
    }
    const auto boards = static_cast<int>(myBoards().size());
    const auto packs = static_cast<int>(PackShelf::entries().size());
    const QString counts = joinedDetails({boards > 0 ? tr("%n board(s)", nullptr, boards) : QString(),
                                          packs > 0 ? tr("%n pack(s)", nullptr, packs) : QString()});
    auto* own = new WayCard(
        tr("My boards"), counts.isEmpty() ? tr("Make a lesson from a word list") : counts, 4,
        art::ownBoards(), counts.isEmpty() ? play_.makeLesson : [this] { play_.ways.free.chooseOwnBoard(); });
    if (!counts.isEmpty()) {
        own->addCornerButton(tr("New lesson…"), play_.makeLesson);
    }
    add(own);
    add(new WayCard(tr("Play a code"), tr("Paste a friend's challenge"), 7, art::friendsCode(),
                    play_.playCode));
    return grid;
}

void HomePage::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), Theme::of(palette()).table);
}

void HomePage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit leaving();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace linkleap
