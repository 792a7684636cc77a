package message

// Trouble with the cache of tables and checkpoints.
var ()

// What may be wrong with a file of the cache.
var (
	CacheTableDamaged = Code{
		"the table %s is damaged (%v), and is rebuilt when needed",
		"表 %s 已损坏（%v），需要时会重新生成",
	}
	CacheBadMagic    = Code{"it is not a Taquin file", "它不是 Taquin 的文件"}
	CacheBadVersion  = Code{"its format version is unknown", "它的格式版本未知"}
	CacheBadLength   = Code{"its length is wrong", "它的长度不对"}
	CacheBadName     = Code{"it was written under another name", "它写入时用的是别的名字"}
	CacheBadChecksum = Code{"its checksum is wrong", "它的校验和不对"}
)

// Trouble with the cache of tables and checkpoints.
var (
	CacheUnwritable = Code{
		"the cache cannot be written (%v); working from memory",
		"无法写入缓存（%v），改在内存中工作",
	}
	CacheCheckpointDamaged = Code{
		"the checkpoint %s is damaged (%v); starting afresh",
		"检查点 %s 已损坏（%v），重新开始",
	}
	CacheTableChanged = Code{
		"a table's file is damaged, or changed while it was in use",
		"表文件已损坏，或在使用过程中被改动了",
	}
)
