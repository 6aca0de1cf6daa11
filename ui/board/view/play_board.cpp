#include "board/view/play_board.h"

#include "board/link_words.h"
#include "board/view/link_painter.h"
#include "board/view/piece_guide.h"
#include "linkup/rules/link.h"
#include "linkup/rules/traits.h"
#include "shell/style/announce.h"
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
/// A second click that comes later is meant for the tile that is falling into the first one's place.
constexpr Milliseconds slipOfFinger = 170ms;

} // namespace

PlayBoard::PlayBoard(LiveSession& session) : session_(session) {
    frames_.setInterval(16ms);
    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this, &PlayBoard::tick);
    refusalTimer_.setSingleShot(true);
    refusalTimer_.setInterval(4s);
    connect(&refusalTimer_, &QTimer::timeout, this, &PlayBoard::clearMarks);
    longPress_.setSingleShot(true);
    longPress_.setInterval(450ms);
    connect(&longPress_, &QTimer::timeout, this, [this] {
        if (session_.mayMove() && pressed_ && game().placeOf(*pressed_)) {
            lightTwins(pressed_);
        }
    });
    connect(this, &GridView::hoverChanged, this, [this] {
        for (const auto& cell : {std::exchange(lastHovered_, hoveredCell()), hoveredCell()}) {
            if (cell) {
                updateCells({*cell, *cell});
            }
        }
    });
    connect(SettingsNotifier::instance(), &SettingsNotifier::changed, this, &PlayBoard::applySettings);

    connect(&session, &LiveSession::started, this, &PlayBoard::showNewGame);
    connect(&session, &LiveSession::moved, this, &PlayBoard::followMove);
    connect(&session, &LiveSession::pairRefused, this, [this](Pair pair, const PairRuling& ruling) {
        refuse(Remark::onRefusal(board().rules, pair, ruling, session_.tally().countsMisses));
    });
    connect(&session, &LiveSession::tileHeld, this,
            [this](Point cell, Hold hold) { refuse(Remark::onHold(game().board(), cell, hold)); });
    connect(&session, &LiveSession::updated, this, &PlayBoard::followSession);
    connect(&session, &LiveSession::pauseChanged, this, qOverload<>(&QWidget::update));
    connect(&session, &LiveSession::tileSelected, this,
            [this] { announce(*this, tr("Selected %1.").arg(describeCell(*selectedCell()))); });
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
    pressed_.reset();
    motion_.settle(game());
    moments_.start(game());
    followMove({});
    fitAfresh();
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
    const bool keepsGround = link && !linksRunBothWays(board().rules) && !tilesStayPut(board().rules);
    std::optional<Board> ground = keepsGround ? std::optional(board()) : std::nullopt;
    setBoard(game().board());
    measureReach();
    // The pair waits for a piece that travels. A long route is hurried.
    const bool travels = link && animated_ && !board().rules.link.isRook();
    const double arrives =
        now() + (travels ? moveLasts * std::min(static_cast<double>(link->moveCount()), 4.0) : 0);
    motion_.follow(game(), arrives);
    const Specials freed =
        moments_.follow(game(), tiles(), link && animated_ ? std::optional(arrives) : std::nullopt);
    if (!animated_) {
        motion_.jumpInstead(game(), now());
    }
    if (link) {
        flashes_.push_back({*link, now(), arrives,
                            arrives + (motion_.isFalling() || travels ? TileMotion::fallWaits : flashLasts),
                            std::move(ground)});
        tellOfPair(freed);
    } else {
        flashes_.clear();
    }
    dropSpentFlashes();
    if (isAnimating() && !frames_.isActive()) {
        frames_.start();
    }
    emit changed();
}

// In one breath, since only a widget's latest words are spoken.
void PlayBoard::tellOfPair(Specials freed) {
    QStringList news{tr("Pair removed. Tiles left: %1.").arg(game().tilesLeft())};
    if (freed.ice) {
        news += tr("The ice beside it breaks.");
        emit tilesFreed(Hold::Ice);
    }
    if (freed.locks) {
        news += tr("The locks open.");
        emit tilesFreed(Hold::Lock);
    }
    announce(*this, news.join(u' '));
}

void PlayBoard::tick() {
    const bool wasFalling = motion_.isFalling();
    motion_.advance(now());
    moments_.advance(now());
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
    announce(*this, remark.text);
    mark(std::move(remark));
}

void PlayBoard::mark(Remark remark) {
    clearMarks();
    remarked_.assign(board().bounds().area(), false);
    for (const Point cell : remark.tiles) {
        remarked_[board().bounds().indexOf(cell)] = true;
    }
    remark_ = std::move(remark);
}

void PlayBoard::pointOut(Pair pair, Remark::Tone tone, const QString& text) {
    mark({tone, text, {pair.first, pair.second}, findLink(game().board(), pair), {}, true});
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
    const bool wasFaceDown = isFaceDown(tile);
    clearMarks();
    session_.pick(tile);
    if (wasFaceDown && animated_ && game().placeOf(tile) && !isFaceDown(tile)) {
        moments_.turnUp(tile, now());
        frames_.start();
    }
}

void PlayBoard::refuse(Remark remark) {
    const Point picked = remark.tiles.back();
    const bool showsNewFace = remark.turnsTilesUp && board().isHidden(picked);
    mark(std::move(remark));
    announce(*this, (showsNewFace ? describeCell(picked) + u'\n' : QString()) + remark_->text);
    refusalTimer_.start();
}

void PlayBoard::lightTwins(std::optional<TileId> tile) {
    const std::optional<Look> look =
        tile && !isFaceDown(*tile) ? std::optional(game().lookOf(*tile)) : std::nullopt;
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

/// Where nothing is drawn, a quick player means the tile that is about to land there.
std::optional<PlayBoard::TileId> PlayBoard::tileMeantAt(QPointF pixel) const {
    const std::optional<TileId> seen = tileUnder(pixel);
    return seen ? seen : game().tileAt(camera().cellAt(pixel));
}

void PlayBoard::mousePressEvent(QMouseEvent* event) {
    removedAt_.reset();
    const std::optional<TileId> tile = session_.mayMove() ? tileMeantAt(event->position()) : std::nullopt;
    if (event->button() == Qt::RightButton && session_.mayMove()) {
        lightTwins(tile);
    } else if (event->button() == Qt::LeftButton && tile) {
        const int tilesBefore = game().tilesLeft();
        const Point cell = camera().cellAt(event->position());
        pressed_ = tile;
        longPress_.start();
        choose(*tile);
        if (game().tilesLeft() < tilesBefore) {
            removedAt_ = {cell, windowClock().now()};
        }
    } else if (event->button() == Qt::MiddleButton || !isFitted()) {
        BoardView::mousePressEvent(event); // a slip of the hand must not drag a board that fits
    }
}

void PlayBoard::mouseReleaseEvent(QMouseEvent* event) {
    longPress_.stop();
    BoardView::mouseReleaseEvent(event);
}

void PlayBoard::mouseDoubleClickEvent(QMouseEvent* event) {
    // The second click must not undo the first: deselect its tile, or wipe a refusal before it is read.
    const Point cell = camera().cellAt(event->position());
    const bool refusedHere = refusalTimer_.isActive() && std::ranges::count(remark_->tiles, cell) > 0;
    const bool selectedHere = session_.selected() && session_.selected() == tileUnder(event->position());
    const bool removedHere =
        removedAt_ && removedAt_->first == cell && windowClock().now() - removedAt_->second < slipOfFinger;
    if (event->button() != Qt::LeftButton || (!removedHere && !refusedHere && !selectedHere)) {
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
    if (!content.isTile()) {
        return content;
    }
    const TileId tile = *game().tileAt(cell);
    return session_.isPaused() || motion_.sprites().contains(tile) || moments_.turningTile() == tile
               ? Cell()
               : content;
}

// Keys keep their colours to the game's end.
std::vector<Look> PlayBoard::keysShownOn(const Board& /*board*/) const {
    return keysInPlay(game().start());
}

Dress PlayBoard::dressAt(Point cell) const {
    const auto tile = game().tileAt(cell);
    return tile ? dressOf(*tile, cell) : Dress();
}

Dress PlayBoard::dressOf(TileId tile, Point cell) const {
    Dress dress = moments_.dressOf(tile);
    if (tile == session_.selected() ||
        (remark_ && remark_->turnsTilesUp && remarked_[board().bounds().indexOf(cell)])) {
        dress.hiding = Dress::Hiding::None;
    }
    return dress;
}

bool PlayBoard::isFaceDown(TileId tile) const {
    const std::optional<Point> cell = game().placeOf(tile);
    return cell && dressOf(tile, *cell).hiding == Dress::Hiding::FaceDown;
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
    if (game().lookOf(tile) == litLook_ && !isFaceDown(tile)) {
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
                              stateOf(tile, *game().placeOf(tile)), dressOf(tile, *game().placeOf(tile)));
            }
        }
    }
    paintMoments(painter);
}

void PlayBoard::paintMoments(QPainter& painter) {
    if (const auto tile = moments_.turningTile(); tile && !motion_.sprites().contains(*tile)) {
        const Point cell = *game().placeOf(*tile);
        const double width = moments_.turnedWidth(now());
        painter.save();
        painter.translate(camera().centreOf(cell));
        painter.scale(std::max(0.05, std::abs(width)), 1);
        tiles().paint(painter, board().at(cell), cellAround({}), stateOf(*tile, cell),
                      width < 0 ? moments_.dressOf(*tile) : dressOf(*tile, cell));
        painter.restore();
    }
    for (const auto& [tile, release] : moments_.releases()) {
        tiles().paintRelease(painter, Cell::tile(game().lookOf(tile)), cellAround(drawnCentreOf(tile)),
                             release.lost, TileMoments::progressOf(release, now()));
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
    useInk(painter, Qt::NoPen, withAlpha(QColor(0xFF, 0xB8, 0x1F), 2 - 2 * t));
    for (int spark = 0; spark < 8 && t > 0; ++spark) {
        const double angle = (spark + 0.37 * tile) * std::numbers::pi / 4;
        const double radius = size * (spark % 2 == 0 ? 0.09 : 0.06) * (1.1 - t);
        painter.drawEllipse(QPointF(std::cos(angle) * camera().aspect(), std::sin(angle)) * size *
                                (0.35 + 0.55 * t),
                            radius, radius);
    }
    painter.scale(scale, scale);
    Dress dress = moments_.dressOf(tile);
    dress.hiding = Dress::Hiding::None;
    tiles().paint(painter, Cell::tile(game().lookOf(tile)), cellAround({}), TileState::Selected, dress);
    painter.restore();
}

void PlayBoard::paintOverlay(QPainter& painter) {
    if (session_.isPaused()) {
        return;
    }
    if (reach_ && !remark_) {
        paintReach(painter, *reach_, board(), visibleCells(), camera());
    }
    for (const Flash& flash : flashes_) {
        const double travelled =
            now() >= flash.arrives ? 1 : (now() - flash.begins) / (flash.arrives - flash.begins);
        painter.setOpacity(animated_ ? std::clamp((flash.ends - now()) / flashFades, 0.0, 1.0) : 1);
        paintFlash(painter, flash.link, flash.ground ? *flash.ground : board(), travelled, showsLinkCount_,
                   *this);
    }
    painter.setOpacity(1);
    if (remark_) {
        paintRemark(painter, *remark_, *this);
    }
}

} // namespace linkleap
