#include "board/play_board.h"

#include "board/link_painter.h"
#include "board/link_words.h"
#include "board/piece_guide.h"
#include "design/probe.h"
#include "shell/announce.h"
#include "shell/piece_token.h"
#include "shell/route_painter.h"
#include "shell/window_clock.h"

#include <QMouseEvent>
#include <QPainter>

#include <numbers>

using namespace std::chrono_literals;

namespace linkleap {
namespace {

constexpr double flashLasts = 520;
constexpr double flashFades = 110;
constexpr double moveLasts = 170;

} // namespace

PlayBoard::PlayBoard(LiveSession& session) : session_(session), guide_(new PieceGuide(this)) {
    frames_.setInterval(16ms);
    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this, &PlayBoard::tick);
    refusalTimer_.setSingleShot(true);
    refusalTimer_.setInterval(4s);
    connect(&refusalTimer_, &QTimer::timeout, this, &PlayBoard::clearMarks);
    connect(this, &GridView::hoverChanged, this, [this] {
        for (const auto& cell : {std::exchange(lastHovered_, hoveredCell()), hoveredCell()}) {
            if (cell) {
                updateCells({*cell, *cell});
            }
        }
    });
    // Zooming out stops at the whole board, so a stray turn of the wheel is put right by turning it back.
    setZoomOutStopsAtFit(true);
    connect(SettingsNotifier::instance(), &SettingsNotifier::changed, this, &PlayBoard::applySettings);

    connect(&session, &LiveSession::started, this, &PlayBoard::showNewGame);
    connect(&session, &LiveSession::moved, this, &PlayBoard::followMove);
    connect(&session, &LiveSession::pairRefused, this, &PlayBoard::showRefusal);
    connect(&session, &LiveSession::updated, this, &PlayBoard::followSession);
    connect(&session, &LiveSession::pauseChanged, this, qOverload<>(&QWidget::update));
    connect(&session, &LiveSession::tileSelected, this,
            [this] { announce(*this, tr("Selected %1.").arg(describeCell(*selectedCell()))); });
    connect(&session, &LiveSession::pairRemoved, this,
            [this] { announce(*this, tr("Pair removed. Tiles left: %1.").arg(game().tilesLeft())); });
    applySettings();
    showNewGame();
}

void PlayBoard::applySettings() {
    constexpr std::array slownesses{1.0, 0.55, 1.0, 1.8};
    const AnimationSpeed speed = settings::animation.get();
    animated_ = speed != AnimationSpeed::None;
    slowness_ = slownesses[static_cast<std::size_t>(speed)];
    showsLinkCount_ = settings::showLinkCount.get();
    flashes_.clear();
    motion_.settle(game());
    measureReach();
}

// Three moves are as cheap as the search that judges a pair, so they too are measured at once.
void PlayBoard::measureReach() {
    reach_.reset();
    const Board& position = game().board();
    if (!position.rules.link.isRook() && selectedCell() && settings::showReach.get()) {
        reach_ = segmentsToEveryCell(position, *selectedCell(), std::min(position.rules.segments, 3));
    }
}

double PlayBoard::now() const {
    return static_cast<double>(windowClock().now().count()) / slowness_;
}

void PlayBoard::showNewGame() {
    motion_.settle(game());
    followMove({});
    guide_->setRules(board().rules);
    fitBoard();
    makeRoomForMessages();
}

double PlayBoard::sentenceHeight() const {
    return QFontMetricsF(scaledFont(font(), 1.1, QFont::Bold)).height() * 1.35 + 4;
}

// A remark needs a line above and below the tiles, and a card the band that it has taken. The ring round the
// board is often room enough, so the board shrinks only by what is lacking.
void PlayBoard::makeRoomForMessages() {
    const Rect area = board().bounds().grown(1);
    QMarginsF margins =
        QMarginsF(4, 4, 4, 4) + guide_->placeBeside({static_cast<double>(area.width()) * camera().aspect(),
                                                     static_cast<double>(area.height())});
    setFitMargins(margins);
    const double band = std::max<double>(sentenceHeight(), contentsMargins().bottom());
    for (int round = 0; round < 8 && isFitted() && !board().bounds().isEmpty(); ++round) {
        const QRectF tiles = camera().rectOf(board().bounds());
        const QMarginsF lacking(0, std::max(0.0, sentenceHeight() - tiles.top()), 0,
                                std::max(0.0, tiles.bottom() + band - height()));
        if (lacking.isNull()) {
            return;
        }
        margins += lacking * 1.5;
        setFitMargins(margins);
    }
}

bool PlayBoard::event(QEvent* event) {
    const bool handled = BoardView::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::ContentsRectChange) {
        makeRoomForMessages();
    }
    return handled;
}

void PlayBoard::followSession() {
    if (const std::pair state(session_.selected(), session_.mayMove());
        std::exchange(shown_, state) != state) {
        measureReach();
        update();
    }
}

void PlayBoard::followMove(const std::optional<Route>& link) {
    clearMarks();
    setBoard(game().board());
    measureReach();
    // The pair waits for a piece that travels. A long route is hurried.
    const bool travels = link && animated_ && !board().rules.link.isRook();
    const double arrives =
        now() + (travels ? moveLasts * std::min(static_cast<double>(link->moveCount()), 4.0) : 0);
    motion_.follow(game(), arrives);
    if (!animated_) {
        motion_.jumpInstead(game(), now());
    }
    if (link) {
        flashes_.push_back({*link, now(), arrives,
                            arrives + (motion_.isFalling() || travels ? TileMotion::fallWaits : flashLasts)});
    } else {
        flashes_.clear();
    }
    dropSpentFlashes();
    if (isAnimating() && !frames_.isActive()) {
        frames_.start();
    }
    emit changed();
}

void PlayBoard::tick() {
    const bool wasFalling = motion_.isFalling();
    motion_.advance(now());
    dropSpentFlashes();
    if (wasFalling && !motion_.isFalling()) {
        emit tilesLanded();
    }
    if (!isAnimating()) {
        frames_.stop();
    }
    update();
}

// A link also goes early if another tile is drawn at one of its ends, where it would seem to join that tile.
void PlayBoard::dropSpentFlashes() {
    std::erase_if(flashes_, [this](const Flash& flash) {
        return now() >= flash.ends || tileUnder(camera().centreOf(flash.link.start())) ||
               tileUnder(camera().centreOf(flash.link.end()));
    });
}

std::optional<Point> PlayBoard::selectedCell() const {
    return session_.selected() ? game().placeOf(*session_.selected()) : std::nullopt;
}

void PlayBoard::clearMarks() {
    remark_.reset();
    litLook_.reset();
    refusalTimer_.stop();
    update();
}

void PlayBoard::showRemark(Remark remark) {
    clearMarks();
    remarked_.assign(board().bounds().area(), false);
    for (const Point cell : remark.tiles) {
        remarked_[board().bounds().indexOf(cell)] = true;
    }
    announce(*this, remark.text);
    remark_ = std::move(remark);
}

void PlayBoard::pointOut(Pair pair, Remark::Tone tone, const QString& text) {
    showRemark({tone, text, {pair.first, pair.second}, findLink(game().board(), pair)});
    reveal(pair.second);
    reveal(pair.first);
    announce(*this,
             text + u'\n' + tr("Link %1 with %2.").arg(describeCell(pair.first), describeCell(pair.second)));
}

std::vector<Route> PlayBoard::shownLinks() const {
    std::vector<Route> links;
    std::ranges::transform(flashes_, std::back_inserter(links), &Flash::link);
    return links;
}

QString PlayBoard::describeCell(Point cell) const {
    if (session_.isPaused()) {
        return tr("hidden while paused");
    }
    const QString words = BoardView::describeCell(cell);
    return reach_ && reach_->at(cell) > 0
               ? tr("%1, %2 away").arg(words, LinkWords(board().rules).amount(reach_->at(cell)))
               : words;
}

void PlayBoard::choose(TileId tile) {
    clearMarks();
    session_.pick(tile);
}

void PlayBoard::showRefusal(Pair pair, const PairRuling& ruling) {
    Remark remark{.tone = Remark::Tone::Warning, .tiles = {pair.first, pair.second}};
    const LinkWords words(board().rules);
    if (ruling.kind == PairRuling::Kind::TooManySegments) {
        remark.text = words.tooLong(ruling.link.moveCount());
        remark.link = ruling.link;
    } else if (board().rules.link.isRook()) {
        remark.text = words.noLink(pair);
        remark.region = ruling.enclosure;
    } else {
        // A piece's cells are scattered, so they are numbered and not outlined.
        remark.text = words.noLink(pair);
        remark.region = {ruling.enclosure.front()};
        remark.reach = segmentsToEveryCell(game().board(), ruling.enclosure.front());
    }
    showRemark(std::move(remark));
    refusalTimer_.start();
}

void PlayBoard::lightTwins(std::optional<TileId> tile) {
    const std::optional<Look> look = tile ? std::optional(game().lookOf(*tile)) : std::nullopt;
    const bool wasLit = litLook_ == look;
    clearMarks();
    if (!wasLit) {
        litLook_ = look;
    }
}

QPointF PlayBoard::pixelAt(QPointF place) const {
    const QSizeF cell = camera().cellBox();
    return camera().centreOf({}) + QPointF(place.x() * cell.width(), place.y() * cell.height());
}

QRectF PlayBoard::cellAround(QPointF pixel) const {
    const QSizeF cell = camera().cellBox();
    return {pixel - QPointF(cell.width(), cell.height()) / 2, cell};
}

QPointF PlayBoard::drawnCentreOf(TileId tile) const {
    const auto moving = motion_.sprites().find(tile);
    return moving == motion_.sprites().end() ? camera().centreOf(game().placeOf(tile).value_or(Point{}))
                                             : pixelAt(moving->second.place);
}

std::optional<PlayBoard::TileId> PlayBoard::tileUnder(QPointF pixel) const {
    const QPointF offset = pixel - camera().centreOf({});
    const QSizeF cell = camera().cellBox();
    return motion_.tileSeenAt(game(), {offset.x() / cell.width(), offset.y() / cell.height()});
}

void PlayBoard::mousePressEvent(QMouseEvent* event) {
    removedAt_.reset();
    const std::optional<TileId> tile = session_.mayMove() ? tileUnder(event->position()) : std::nullopt;
    if (event->button() == Qt::RightButton && session_.mayMove()) {
        lightTwins(tile);
    } else if (event->button() == Qt::LeftButton && tile) {
        const int tilesBefore = game().tilesLeft();
        const Point cell = camera().cellAt(event->position());
        choose(*tile);
        if (game().tilesLeft() < tilesBefore) {
            removedAt_ = cell;
        }
    } else if (event->button() == Qt::MiddleButton || !isFitted()) {
        BoardView::mousePressEvent(event); // a slip of the hand must not drag a board that fits
    }
}

void PlayBoard::mouseDoubleClickEvent(QMouseEvent* event) {
    // The second click must not undo the first: deselect its tile, or wipe a refusal before it is read.
    const Point cell = camera().cellAt(event->position());
    const bool refusedHere = refusalTimer_.isActive() && remark_->tiles.back() == cell;
    const bool selectedHere = session_.selected() && session_.selected() == tileUnder(event->position());
    if (event->button() != Qt::LeftButton || (removedAt_ != cell && !refusedHere && !selectedHere)) {
        mousePressEvent(event);
    }
}

void PlayBoard::activateCell(Point cell) {
    if (const auto tile = game().tileAt(cell); tile && session_.mayMove()) {
        choose(*tile);
    }
}

void PlayBoard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && (session_.selected() || remark_ || litLook_)) {
        session_.deselect();
        clearMarks();
    } else if (event->key() == Qt::Key_T && session_.mayMove()) {
        lightTwins(game().tileAt(cursorCell()));
    } else {
        BoardView::keyPressEvent(event);
    }
}

Cell PlayBoard::shownAt(Point cell) const {
    const Cell content = board().at(cell);
    const bool hidden =
        content.isTile() && (session_.isPaused() || motion_.sprites().contains(*game().tileAt(cell)));
    return hidden ? Cell() : content;
}

TileState PlayBoard::stateAt(Point cell) const {
    const auto tile = game().tileAt(cell);
    return tile ? stateOf(*tile, cell) : TileState::Plain;
}

TileState PlayBoard::stateOf(TileId tile, Point cell) const {
    if (tile == session_.selected()) {
        return TileState::Selected;
    }
    if (remark_ && remarked_[board().bounds().indexOf(cell)]) {
        return remark_->tone == Remark::Tone::Warning ? TileState::Warned : TileState::Lit;
    }
    if (game().lookOf(tile) == litLook_) {
        return TileState::Lit;
    }
    return hoveredCell() == cell && session_.mayMove() ? TileState::Hovered : TileState::Plain;
}

void PlayBoard::paintCells(QPainter& painter, Rect cells) {
    BoardView::paintCells(painter, cells);
    if (session_.isPaused()) {
        return;
    }
    for (const bool leaving : {true, false}) {
        for (const auto& [tile, sprite] : motion_.sprites()) {
            if (sprite.leaving && leaving) {
                paintLeaving(painter, tile, sprite);
            } else if (!sprite.leaving && !leaving) {
                tiles().paint(painter, Cell::tile(game().lookOf(tile)), cellAround(pixelAt(sprite.place)),
                              stateOf(tile, *game().placeOf(tile)));
            }
        }
    }
}

// The tile swells a little, shrinks away, and throws off sparks.
void PlayBoard::paintLeaving(QPainter& painter, TileId tile, const TileMotion::Sprite& sprite) {
    const double size = camera().cellSize();
    const double t = sprite.progress;
    const double scale = 1 + 0.9 * t - 1.9 * t * t;
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(pixelAt(sprite.place));
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(QColor(0xFF, 0xB8, 0x1F), 2 - 2 * t));
    for (int spark = 0; spark < 8 && t > 0; ++spark) {
        const double angle = (spark + 0.37 * tile) * std::numbers::pi / 4;
        const double radius = size * (spark % 2 == 0 ? 0.09 : 0.06) * (1.1 - t);
        painter.drawEllipse(QPointF(std::cos(angle) * camera().aspect(), std::sin(angle)) * size *
                                (0.35 + 0.55 * t),
                            radius, radius);
    }
    painter.scale(scale, scale);
    tiles().paint(painter, Cell::tile(game().lookOf(tile)), cellAround({}), TileState::Selected);
    painter.restore();
}

void PlayBoard::paintOverlay(QPainter& painter) {
    if (session_.isPaused()) {
        return;
    }
    if (const auto& reach = remark_ ? remark_->reach : reach_) {
        paintReach(painter, *reach, board(), visibleCells(), camera());
    }
    painter.setFont(scaledFont(font(), 1.1, QFont::Bold));
    for (const Flash& flash : flashes_) {
        paintFlash(painter, flash);
    }
    if (remark_) {
        paintRemark(painter);
    }
}

void PlayBoard::paintFlash(QPainter& painter, const Flash& flash) const {
    const LinkPiece& piece = board().rules.link;
    const QPolygonF line = lineOfLink(flash.link, piece, camera());
    painter.setOpacity(animated_ ? std::clamp((flash.ends - now()) / flashFades, 0.0, 1.0) : 1);
    paintPolyline(painter, line, theme().accent, linkWidth(camera()));
    if (!piece.isRook()) {
        const double share =
            now() >= flash.arrives ? 1 : (now() - flash.begins) / (flash.arrives - flash.begins);
        if (showsLinkCount_) {
            paintStops(painter, flash.link, piece, camera(), theme().accent, theme().onAccent);
        }
        paintPieceToken(painter, pointAlong(line, share), std::max(7.0, camera().cellSize() * 0.36),
                        piece.piece(), theme());
    } else if (const std::int64_t turns = flash.link.moveCount() - 1; showsLinkCount_ && turns > 0) {
        paintLabel(painter, QString::number(turns), labelPositionOn(line), rect(), theme().accent,
                   theme().onAccent);
    }
    painter.setOpacity(1);
}

void PlayBoard::paintRemark(QPainter& painter) const {
    const bool warns = remark_->tone == Remark::Tone::Warning;
    const QColor colour = warns ? theme().danger : theme().accent;
    paintRegion(painter, remark_->region, camera(), colour);
    QPolygonF line;
    if (remark_->link) {
        line = lineOfLink(*remark_->link, board().rules.link, camera());
        // It stops at the edges of its tiles, which the player has yet to recognise.
        line = trimmedAtTiles(line, camera());
        paintPolyline(painter, line, colour, linkWidth(camera()), warns ? Qt::DotLine : Qt::SolidLine);
        paintStops(painter, *remark_->link, board().rules.link, camera(), colour, theme().onAccent);
    }
    if (remark_->text.isEmpty() || remark_->tiles.empty()) {
        return;
    }
    QRectF subject =
        camera().rectOf(remark_->region.empty() ? remark_->tiles.front() : remark_->region.front());
    if (remark_->link) {
        subject = subject | camera().rectOf(Rect::spanning(remark_->link->start(), remark_->link->end())) |
                  line.boundingRect();
        if (!board().rules.link.isRook()) {
            subject.adjust(0, -largestStopRadius, 0, largestStopRadius);
        }
    }
    paintLabel(painter, remark_->text, placeForSentence(painter, subject, line),
               rect().adjusted(4, 2, -4, -2), colour, theme().onAccent);
}

// Beside its subject if that hides no tile, and otherwise just above or below the board.
QPointF PlayBoard::placeForSentence(const QPainter& painter, const QRectF& subject,
                                    const QPolygonF& line) const {
    const auto isTile = [this](Point cell) { return game().board().at(cell).isTile(); };
    const QPointF beside =
        sentencePositionFor(painter, remark_->text, subject, line, camera(), rect(), isTile);
    QRectF plate(0, 0, painter.fontMetrics().horizontalAdvance(remark_->text) + sentenceHeight(),
                 sentenceHeight() - 6);
    plate.moveCenter(beside);
    bool hidesTile = !QRectF(rect()).contains(plate);
    for (const Point cell : camera().cellsIn(plate).intersected(board().bounds())) {
        hidesTile = hidesTile || isTile(cell);
    }
    if (!hidesTile) {
        return beside;
    }
    const QRectF tiles = camera().rectOf(board().bounds());
    const bool linkIsAbove = subject.top() < tiles.top() - 1;
    const bool linkIsBelow = subject.bottom() > tiles.bottom() + 1;
    const bool above = linkIsAbove == linkIsBelow ? subject.center().y() < tiles.center().y() : linkIsBelow;
    return {subject.center().x(),
            above ? tiles.top() - sentenceHeight() / 2 : tiles.bottom() + sentenceHeight() / 2};
}

} // namespace linkleap
