#include "fuzz/readers.h"

#include "formats/document.h"
#include "formats/import/spreadsheet_cells.h"
#include "formats/judge/judge_file.h"
#include "formats/judge/judge_output.h"
#include "formats/judge/knight_judge.h"
#include "formats/knight_paste.h"
#include "formats/lists/pair_list.h"
#include "formats/own/board_comments.h"
#include "formats/own/game_file.h"
#include "formats/own/pack_file.h"
#include "formats/own/records_file.h"
#include "formats/own/scene_file.h"
#include "formats/own/share_code.h"
#include "formats/page/page_file.h"
#include "formats/text/knight_text.h"
#include "fuzz/exercise.h"
#include "knight/notation.h"
#include "linkup/deal/deck.h"
#include "linkup/deal/list_shape.h"
#include "solver/plane/open_plane.h"
#include "solver/routes/search.h"
#include "solver/segment_counter.h"
#include "store/stored_design.h"
#include "support/workbooks.h"

namespace linkleap::fuzz {
namespace {

/// An InputError is a refusal only while reading. From `use` it is a fault, and is let through.
template <class Read, class Use>
bool readThen(Read read, Use use) {
    std::optional<decltype(read())> content;
    try {
        content = read();
    } catch (const InputError& error) {
        require(!error.cause().isEmpty() && error.line() >= 0, "a refusal names its cause");
        return false;
    }
    use(*content);
    return true;
}

bool tryBoard(const QByteArray& bytes) {
    return readThen([&] { return readBoard(bytes); }, [](const BoardFile& file) { exercise(file.board); });
}

/// Each of the first six bytes picks an option by its last bits, so that "000000" leaves all to be guessed.
ImportOptions optionsFrom(const QByteArray& start) {
    const auto pick = [&]<class Choice>(qsizetype place, std::initializer_list<Choice> choices) {
        return choices.begin()[(place < start.size() ? start[place] & 0xF : 0) % choices.size()];
    };
    const std::initializer_list<std::optional<bool>> answers{std::nullopt, false, true};
    const std::initializer_list<std::optional<Labels>> labels{std::nullopt, Labels(), Labels{"0"},
                                                              Labels{"1.0", "#", "A"}};
    const int separator = pick(1, {-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9});
    return {.encoding =
                QString::fromLatin1(pick(0, {"", "UTF-8", "UTF-16BE", "ISO-8859-1", "GB18030", "Big5"})),
            .separator = separator < 0 ? std::nullopt : std::optional(static_cast<Separator>(separator)),
            .hasTitle = pick(2, answers),
            .hasHeadings = pick(3, answers),
            .empty = pick(4, labels),
            .walls = pick(5, labels),
            .undealt = pick(4, {0, 0, 0, 0, 1}) == 1 ? std::optional(Labels{"X"}) : std::nullopt,
            .isLiteral = pick(5, {false, false, false, false, true})};
}

bool tryOptions(const QByteArray& bytes) {
    constexpr qsizetype optionBytes = 6;
    return readThen([&] { return readBoard(bytes.mid(optionBytes), optionsFrom(bytes)); },
                    [](const BoardFile& file) {
                        require(readLabels(writeLabels(file.commonLabels)) == file.commonLabels,
                                "labels survive the import dialog");
                        exercise(file.board);
                    });
}

/// As the window opens a file. What the other targets cover is only read.
bool tryDocument(const QByteArray& bytes) {
    return readThen([&] { return readDocument(bytes); },
                    [](const Document& document) {
                        if (const auto* file = std::get_if<BoardFile>(&document)) {
                            exercise(file->board);
                        } else if (const auto* challenge = std::get_if<Challenge>(&document)) {
                            exercise(challenge->run);
                        } else if (const auto* position = std::get_if<FenPosition>(&document)) {
                            exercise(position->sceneFor(Scene::opening()));
                        } else if (const auto* matrix = std::get_if<TourMatrix>(&document)) {
                            exercise(sceneOf(*matrix, Scene::opening()));
                        }
                    });
}

/// The input is what follows the start of the first line, so that no time goes on other forms.
bool tryLayout(const QByteArray& bytes) {
    return tryBoard("kmahjongg-layout-" + bytes);
}

QByteArray withChecksum(QByteArray bytes) {
    const std::uint32_t crc = crc32Of(bytes);
    for (int shift = 0; shift < 32; shift += 8) {
        bytes.append(static_cast<char>(crc >> shift));
    }
    return bytes;
}

bool tryMessage(const QByteArray& text) {
    bool found = false;
    readThen([&] { return readShareCode(QString::fromUtf8(text)); },
             [&](const std::optional<Board>& board) {
                 found = board.has_value();
                 if (found) {
                     exercise(*board);
                 }
             });
    return found;
}

/// Few changes to a code would get past its checksum, so the input is also tried as a code's fields.
bool tryShareCode(const QByteArray& bytes) {
    return tryMessage(bytes) ||
           tryMessage("linkleap1:" + withChecksum(bytes).toBase64(QByteArray::OmitTrailingEquals));
}

bool tryPairs(const QByteArray& bytes) {
    const auto read = [&] {
        const ListTable table = readListTable(
            identify(bytes), {.hasHeader = bytes.size() % 4 == 0 ? std::optional(true) : std::nullopt});
        return pairsIn(table, table.likeliestColumns());
    };
    return readThen(read, [](const std::vector<ListedPair>& pairs) {
        Board shape = shapeForPairs(static_cast<int>(pairs.size()));
        shape.setMatches({}, pairs);
        shape.show = Show::Text;
        exercise(shape);
    });
}

/// Few changes to a zip file would get past its checksums, so the input is the parts, with a zero after each.
bool tryWorkbook(const QByteArray& bytes) {
    const QByteArrayList parts = bytes.split('\0');
    const QByteArray file = parts.size() == 1 ? odsOf(parts[0]) : xlsxOf(parts[0], parts[1], parts.value(2));
    return tryPairs(file) || tryBoard(file);
}

/// As Design takes what a spreadsheet has copied.
bool tryCells(const QByteArray& bytes) {
    const std::optional<Board> board = readCells(QString::fromUtf8(bytes), QStringLiteral("<td"));
    if (board) {
        exercise(*board);
    }
    return board.has_value();
}

/// Design's autosave, which is also tried as the file whose comments a saved board keeps.
bool tryDesign(const QByteArray& bytes) {
    return readThen(
        [&] { return StoredDesign::read(bytes); },
        [&](const StoredDesign& stored) {
            const Board& board = *stored.design.board();
            require(StoredDesign::read(stored.write()).design.levelCount() == stored.design.levelCount(),
                    "a design survives its file");
            require(stored.design.pack || readBoard(withCommentsOf(bytes, writeBoard(board))).board == board,
                    "comments change no board");
        });
}

bool tryPack(const QByteArray& bytes) {
    return readThen([&] { return readPack(bytes); },
                    [](const Pack& pack) {
                        require(readPack(writePack(pack)) == pack, "a pack survives its file");
                        exercise(pack.levels.back().board);
                    });
}

bool tryPage(const QByteArray& bytes) {
    return readThen([&] { return readPage(decodeText(bytes)); },
                    [](const std::variant<Board, Pack>& content) {
                        const auto* pack = std::get_if<Pack>(&content);
                        exercise(pack != nullptr ? pack->levels.back().board : std::get<Board>(content));
                    });
}

bool tryGame(const QByteArray& bytes) {
    return readThen([&] { return readGame(bytes); }, [](const SavedGame& saved) { exercise(saved); });
}

bool tryRecords(const QByteArray& bytes) {
    return readThen([&] { return readRecords(bytes); },
                    [](Records& records) {
                        if (!records.all().empty()) {
                            Record anotherWin = records.all().front();
                            anotherWin.wins = 1;
                            records.add(anotherWin);
                        }
                        require(readRecords(writeRecords(records)) == records, "records survive their file");
                    });
}

bool tryScene(const QByteArray& bytes) {
    return readThen([&] { return readScene(bytes); }, [](const Scene& scene) { exercise(scene); });
}

/// As Knight mode takes pasted text.
bool tryKnightPaste(const QByteArray& bytes) {
    const KnightPaste pasted = readKnightPaste(QString::fromUtf8(bytes));
    if (const auto* position = std::get_if<FenPosition>(&pasted)) {
        exercise(position->sceneFor(Scene::opening()));
    } else if (const auto* matrix = std::get_if<TourMatrix>(&pasted)) {
        exercise(sceneOf(*matrix, Scene::opening()));
    }
    return !std::holds_alternative<InputError>(pasted) && !std::holds_alternative<PastedOther>(pasted);
}

bool tryPiece(const QByteArray& bytes) {
    return readThen([&] { return readPiece(QString::fromUtf8(bytes)); },
                    [](const Piece& piece) {
                        for (const std::string& text : {briefText(piece), vectorText(piece)}) {
                            require(readPiece(QString::fromStdString(text)) == piece,
                                    "a piece survives its notation");
                        }
                        exercise(Scene::opening().withPiece(piece));
                    });
}

void answerPairs(const JudgeBoard& judged) {
    std::vector<SegmentCounter::Question> questions;
    questions.reserve(judged.pairs.size());
    for (const auto& [first, second] : judged.pairs) {
        questions.push_back({first, second});
    }
    SegmentCounter counter;
    counter.setTerrain(judged.terrain);
    counter.answer(questions);
    for (const auto& [from, to, segments] : questions) {
        const auto route = findRoute(Piece::rook(), judged.terrain, from, to).route;
        require(segments.value_or(-1) == (route ? route->moveCount() : -1), "both searches count alike");
    }
}

bool tryLinkJudge(const QByteArray& bytes) {
    return readThen(
        [&] { return readJudgeInput(decodeText(bytes).view()); },
        [&](const std::vector<JudgeBoard>& boards) {
            std::ranges::for_each(boards, answerPairs);
            require(checkLinkOutput(boards, outputLines(QString::fromUtf8(bytes))).has_value(),
                    "an input is not its own answer");
            if (const auto board = boards.front().toBoard()) {
                const auto& pairs = boards.front().pairs;
                const JudgeBoard again = readJudgeInput(writeJudgeInput(*board, pairs).toStdString()).at(0);
                require(again.toBoard() == board && again.pairs == pairs, "a board survives its export");
                exercise(*board);
            }
        });
}

void answerCase(const KnightCase& asked) {
    Uses uses;
    const Estimate answer = OpenPlane(asked.moves).solve(asked.to - asked.from, &uses);
    if (answer.possible()) {
        // Unsigned, since the parts of the sum may overflow where the whole does not.
        std::array<std::uint64_t, 3> total{};
        for (std::size_t move = 0; move < asked.moves.size(); ++move) {
            require(uses.at(move) >= 0, "no move is made backward");
            const auto times = static_cast<std::uint64_t>(uses[move]);
            total = {total[0] + times * asked.moves[move].x, total[1] + times * asked.moves[move].y,
                     total[2] + times};
        }
        require(Point{static_cast<Coord>(total[0]), static_cast<Coord>(total[1])} == asked.to - asked.from &&
                    static_cast<std::int64_t>(total[2]) == answer.moves,
                "the moves add up to the answer");
    }
    exercise(asked.scene());
}

bool tryKnightJudge(const QByteArray& bytes) {
    return readThen([&] { return readKnightCases(bytes); },
                    [](const std::vector<KnightCase>& cases) { std::ranges::for_each(cases, answerCase); });
}

} // namespace

std::span<const Reader> readers() {
    static constexpr std::array<Reader, 18> all{{{"board", tryBoard},
                                                 {"options", tryOptions},
                                                 {"document", tryDocument},
                                                 {"layout", tryLayout},
                                                 {"share-code", tryShareCode},
                                                 {"pairs", tryPairs},
                                                 {"workbook", tryWorkbook},
                                                 {"cells", tryCells},
                                                 {"design", tryDesign},
                                                 {"pack", tryPack},
                                                 {"page", tryPage},
                                                 {"game", tryGame},
                                                 {"records", tryRecords},
                                                 {"scene", tryScene},
                                                 {"knight-paste", tryKnightPaste},
                                                 {"piece", tryPiece},
                                                 {"poj1101", tryLinkJudge},
                                                 {"poj3985", tryKnightJudge}}};
    return all;
}

} // namespace linkleap::fuzz
