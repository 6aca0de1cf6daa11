#pragma once

#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <vector>

namespace linkleap::tours {

/// Blocks of memory up to a limit, which are used again once given back.
class BlockPool {
public:
    static constexpr std::size_t blockWords = 2048;

    explicit BlockPool(std::size_t mostBytes) : bytesLeft_(mostBytes) {}

    /// Each throws std::bad_alloc at the limit. `charge` is for memory that is held elsewhere.
    std::uint64_t* take() {
        if (spare_.empty()) {
            charge(blockWords * sizeof(std::uint64_t));
            return blocks_.emplace_back(std::make_unique_for_overwrite<std::uint64_t[]>(blockWords)).get();
        }
        std::uint64_t* block = spare_.back();
        spare_.pop_back();
        return block;
    }
    void charge(std::size_t bytes) {
        if (bytes > bytesLeft_) {
            throw std::bad_alloc();
        }
        bytesLeft_ -= bytes;
    }
    void giveBack(std::uint64_t* block) { spare_.push_back(block); }

private:
    std::size_t bytesLeft_;
    std::vector<std::unique_ptr<std::uint64_t[]>> blocks_;
    std::vector<std::uint64_t*> spare_;
};

/// Records of equal length, in piles that are written in any order and then read once each. Reading frees the
/// blocks for the next piles to be written.
class RecordPiles {
public:
    RecordPiles(BlockPool& pool, std::size_t piles, std::size_t recordWords)
        : pool_(&pool), recordWords_(recordWords),
          usedWords_(BlockPool::blockWords / recordWords * recordWords), tops_(piles), blocks_(piles) {
        if (usedWords_ == 0) {
            throw std::bad_alloc();
        }
    }

    std::size_t size() const { return tops_.size(); }
    std::size_t recordWords() const { return recordWords_; }
    std::size_t recordsIn(std::size_t pile) const {
        return (blocks_[pile].size() * usedWords_ - (tops_[pile].end - tops_[pile].next)) / recordWords_;
    }

    /// Room for one more record.
    std::uint64_t* add(std::size_t pile) {
        Top& top = tops_[pile];
        if (top.next == top.end) {
            top.next = blocks_[pile].emplace_back(pool_->take());
            top.end = top.next + usedWords_;
        }
        top.next += recordWords_;
        return top.next - recordWords_;
    }

    /// Calls `read` with the words of each block of records.
    template <class Read>
    void drain(std::size_t pile, Read read) {
        for (std::uint64_t* block : blocks_[pile]) {
            read(std::span<const std::uint64_t>(block, block == blocks_[pile].back() ? tops_[pile].next
                                                                                     : block + usedWords_));
            pool_->giveBack(block);
        }
        blocks_[pile].clear();
        tops_[pile] = {};
    }

private:
    struct Top {
        std::uint64_t* next = nullptr;
        std::uint64_t* end = nullptr;
    };

    BlockPool* pool_;
    std::size_t recordWords_;
    std::size_t usedWords_;
    std::vector<Top> tops_;
    std::vector<std::vector<std::uint64_t*>> blocks_;
};

} // namespace linkleap::tours
