#include "play/table/rival_panel.h"

#include "play/home/way_art.h"
#include "play/play_wording.h"
#include "shell/grid/route_painter.h"

#include <QPainter>

using namespace std::chrono_literals;

namespace linkleap {

RivalPanel::RivalPanel(LiveSession& session) : session_(session) {
    setAccessibleName(tr("Rival"));
    setMaximumWidth(300);
    linkTimer_.setSingleShot(true);
    linkTimer_.setInterval(450ms);
    const auto settle = [this] { followRival({}); };
    connect(&linkTimer_, &QTimer::timeout, this, settle);
    connect(&session, &LiveSession::started, this, settle);
    connect(&session, &LiveSession::wayMoved, this, &RivalPanel::followRival);
    connect(&session, &LiveSession::pauseChanged, this, qOverload<>(&QWidget::update));
    connect(&session, &LiveSession::moved, this, [this] {
        setAccessibleDescription(standing());
        update();
    });
    connect(SettingsNotifier::instance(), &SettingsNotifier::changed, this, [this] {
        tiles_.setTileSet(TileSet::chosen());
        update();
    });
    hide();
}

void RivalPanel::followRival(const std::optional<Route>& link) {
    // A race that a file holds to its end is not the player's to be told the outcome of.
    setVisible(race() != nullptr && !(session_.state().fromFile && session_.isOver()));
    if (race() == nullptr) {
        link_.reset();
        return;
    }
    link_ = link_ ? std::nullopt : link; // a second move has outrun the picture, which catches up
    if (link_) {
        linkTimer_.start();
    } else {
        board_ = rivalGame().board();
        tiles_.setLooks(rivalGame().start()); // so that the keys keep their colours
    }
    setAccessibleDescription(standing());
    update();
}

QString RivalPanel::standing() const {
    if (race() == nullptr) {
        return {};
    }
    const int lead = (rivalGame().tilesLeft() - session_.game().tilesLeft()) / 2;
    if (const auto outcome = race()->outcome(session_.game(), session_.tally());
        outcome != RaceWay::Outcome::Running) {
        return outcome == RaceWay::Outcome::Won ? tr("You won") : tr("The rival won");
    }
    if (lead == 0) {
        return tr("Neck and neck");
    }
    return lead > 0 ? tr("%n pair(s) ahead", nullptr, lead) : tr("%n pair(s) behind", nullptr, -lead);
}

void RivalPanel::paintEvent(QPaintEvent* /*event*/) {
    constexpr double padding = 10;
    const Theme& theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (race() == nullptr) {
        return;
    }
    const double line = fontMetrics().height();
    const double inner = width() - 2 * padding;
    const double boardHeight =
        std::min(inner * (board_.height() + 1) / (tiles_.aspectFor(board_) * (board_.width() + 1)),
                 height() - 10 * line);
    const double spare = height() - boardHeight - 8.4 * line;
    const double portraitHeight = std::min(spare, 120.0);
    const Rival rival = race()->rival();
    QRectF row(padding, (spare - portraitHeight) / 2, inner, portraitHeight);
    painter.fillRect(rect(), palette().window());
    art::portrait(rival)(painter, row);
    row = {padding, row.bottom(), inner, boardHeight};
    paintBoard(painter, row);

    row = {padding, row.bottom() + 0.6 * line, inner, 1.8 * line};
    paintLane(painter, row, nameOf(rival), rivalGame(), theme.warning);
    row.translate(0, 2.4 * line);
    paintLane(painter, row, tr("You"), session_.game(), theme.accent);
    painter.setFont(scaledFont(font(), 1.1, QFont::Bold));
    painter.setPen(rivalGame().tilesLeft() < session_.game().tilesLeft() ? theme.warning : theme.accent);
    painter.drawText(row.translated(0, 2.6 * line), Qt::AlignCenter, standing());
}

void RivalPanel::paintBoard(QPainter& painter, const QRectF& area) {
    const Theme& theme = Theme::of(palette());
    useInk(painter, Qt::NoPen, theme.mat);
    painter.drawRoundedRect(area, 8, 8);
    const double aspect = tiles_.aspectFor(board_);
    const double size =
        std::min(area.width() / (aspect * (board_.width() + 1)), area.height() / (board_.height() + 1));
    Camera camera;
    camera.setAspect(aspect, {});
    camera.centre(board_.bounds(), area.center(), size >= 4 ? std::floor(size) : std::max(size, 0.1));
    for (const Point cell : board_.bounds()) {
        const bool covered = session_.isPaused() && board_.at(cell).isTile();
        const bool linked = link_ && (cell == link_->start() || cell == link_->end());
        if (covered) {
            tiles_.paint(painter, Cell::undealt(), camera.rectOf(cell));
        } else {
            tiles_.paintTile(painter, board_, cell, camera.rectOf(cell),
                             linked ? TileState::Selected : TileState::Plain);
        }
    }
    if (link_ && !session_.isPaused()) {
        paintPolyline(painter, polylineOf(*link_, camera), theme.warning, 2);
    }
}

void RivalPanel::paintLane(QPainter& painter, const QRectF& area, const QString& name, const Game& game,
                           QColor colour) const {
    const Theme& theme = Theme::of(palette());
    painter.setPen(theme.text);
    painter.setFont(scaledFont(font(), 1, QFont::Bold));
    painter.drawText(area, Qt::AlignLeft | Qt::AlignTop, name);
    painter.setPen(theme.mutedText);
    painter.setFont(font());
    painter.drawText(area, Qt::AlignRight | Qt::AlignTop, tr("%1 left").arg(game.tilesLeft()));
    QRectF bar(area.left(), area.bottom() - 8, area.width(), 8);
    useInk(painter, Qt::NoPen, theme.mat);
    painter.drawRoundedRect(bar, 4, 4);
    bar.setWidth(8 + (bar.width() - 8) * (game.tileCount() - game.tilesLeft()) / game.tileCount());
    painter.setBrush(colour);
    painter.drawRoundedRect(bar, 4, 4);
}

} // namespace linkleap
