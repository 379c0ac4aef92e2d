data-title = Seus dados
data-about = Suas partidas ficam salvas neste aparelho e podem estar nos backups dele. Exporte-as para guardar uma cópia ou levar para outro aparelho.
data-at-risk = Este navegador pode apagar suas partidas se faltar espaço ou se você passar uma semana sem entrar. Exporte-as por segurança.
data-install = Instalar para não perder
data-install-by-hand = Ou instale o jogo: escolha Compartilhar e depois Adicionar à Tela de Início ou Adicionar ao Dock. Em seguida, importe suas partidas lá.
data-csv-limit = O CSV serve para planilhas. Ele traz todos os movimentos das suas últimas 200 partidas. Para as mais antigas, exporte tudo.
data-export = Exportar tudo
data-export-games = Exportar partidas em CSV
data-import = Importar
data-clear = Apagar recordes
data-restore = Restaurar recordes apagados
data-undo-import = Desfazer importação
data-erase = Excluir de vez

## Exporting, where the device holds pupils' work

export-about = Este aparelho guarda trabalhos ou entregas de alunos. Se você os incluir, o arquivo terá nomes de alunos.
export-without = Sem os trabalhos dos alunos
export-with = Com os trabalhos dos alunos

## Erasing

erase-title = Excluir de vez deste aparelho?
erase-warning = Não dá para desfazer. O que você excluir aqui some para sempre.
erase-legend = O que excluir
erase-what =
    { $what ->
       *[everything] Tudo
        [pupils] Só os trabalhos e as entregas dos alunos
        [discarded] Só o que já foi apagado ou excluído
    }
erase-about = Os arquivos danificados que o jogo separou também são excluídos. Suas configurações e os arquivos que você exportou ficam.
erase-cancel = Cancelar

import-title = Importar este arquivo?
import-games =
    { $games ->
        [one] Ele adiciona { $games } partida concluída ao seu histórico.
        [many] Ele adiciona { $games } de partidas concluídas ao seu histórico.
       *[other] Ele adiciona { $games } partidas concluídas ao seu histórico.
    }
import-new-bests =
    { $newBests ->
        [one] Ele adiciona { $newBests } recorde, com as estrelas, em um desafio novo.
        [many] Ele adiciona { $newBests } de recordes, com as estrelas, em desafios novos.
       *[other] Ele adiciona { $newBests } recordes, com as estrelas, em desafios novos.
    }
import-beaten-bests =
    { $beatenBests ->
        [one] Ele substitui { $beatenBests } dos seus recordes por outro melhor.
        [many] Ele substitui { $beatenBests } dos seus recordes por outros melhores.
       *[other] Ele substitui { $beatenBests } dos seus recordes por outros melhores.
    }
import-hand-ins =
    { $handIns ->
        [one] Ele adiciona { $handIns } entrega, com o nome de um aluno.
        [many] Ele adiciona { $handIns } de entregas, com nomes de alunos.
       *[other] Ele adiciona { $handIns } entregas, com nomes de alunos.
    }
import-works =
    { $works ->
        [one] Ele adiciona ou atualiza { $works } trabalho, com o nome de um aluno.
        [many] Ele adiciona ou atualiza { $works } de trabalhos, com nomes de alunos.
       *[other] Ele adiciona ou atualiza { $works } trabalhos, com nomes de alunos.
    }
import-no-room =
    { $noRoom ->
        [one] Não há espaço para { $noRoom } entrega ou trabalho, que fica de fora.
        [many] Não há espaço para { $noRoom } de entregas ou trabalhos, que ficam de fora.
       *[other] Não há espaço para { $noRoom } entregas ou trabalhos, que ficam de fora.
    }
import-settings-taken = As configurações do arquivo substituem as suas.
import-settings-left = Suas configurações continuam as mesmas.
import-play-taken = A partida em andamento do arquivo vai para o seu tabuleiro.
import-play-left = A partida em andamento do arquivo fica de fora, para você não perder a sua.
import-course-taken = Você continua o curso do ponto salvo no arquivo.
import-course-left = Você continua na mesma etapa do curso.
import-best-level = Seu recorde na Escalada sobe para o nível { $bestLevel }.
import-climb-taken = Você continua a escalada salva no arquivo.
import-climb-left = A escalada do arquivo fica de fora, para você manter a sua.
import-programs-taken = Os programas e as aprovações da oficina se somam aos seus.
import-programs-left = Onde você já começou o mesmo exercício, o seu programa fica.
import-editor-taken = O desafio do arquivo vai para o editor.
import-editor-left = O desafio do editor que está no arquivo fica de fora, para você não perder o seu.
import-draft-taken = O rascunho de atividade do arquivo passa a ser o seu.
import-draft-left = O rascunho de atividade do arquivo fica de fora, para você não perder o seu.
import-can-undo = Se mudar de ideia, você pode desfazer.
import-accept = Importar
import-cancel = Cancelar

transfer-exported = Exportação concluída.
transfer-imported =
    Você importou { $games ->
        [0] { $games } partidas
        [one] { $games } partida
        [many] { $games } de partidas
       *[other] { $games } partidas
    } e { $bests ->
        [0] { $bests } recordes novos.
        [one] { $bests } recorde novo.
        [many] { $bests } de recordes novos.
       *[other] { $bests } recordes novos.
    }
transfer-imported-class =
    { $handIns ->
        [0] Nenhuma entrega foi importada.
        [one] Você importou { $handIns } entrega.
        [many] Você importou { $handIns } de entregas.
       *[other] Você importou { $handIns } entregas.
    }
transfer-imported-works =
    { $works ->
        [one] Você importou { $works } trabalho de aluno.
        [many] Você importou { $works } de trabalhos de alunos.
       *[other] Você importou { $works } trabalhos de alunos.
    }
transfer-nothing-new = Você já tem todas as partidas e todos os recordes desse arquivo.
transfer-took-settings = As configurações do arquivo agora são as suas.
transfer-took-play = A partida em andamento do arquivo espera por você em Jogar.
transfer-took-editor = O desafio do arquivo agora está no editor.
transfer-took-draft = O rascunho de atividade do arquivo agora é o seu.
transfer-sheet-too-large = O arquivo passaria de { $megabytes } MB, por isso não foi criado. “Exportar CSV” gera uma planilha bem menor, com os resultados de cada aluno.
transfer-table-gone = Essa tabela foi excluída em outra janela, por isso nenhum arquivo foi criado.
transfer-failed = Não foi possível usar esse arquivo: { $reason }.
transfer-too-large = Esse arquivo é grande demais. O máximo é { $megabytes } MB.
transfer-foreign = Esse arquivo não foi exportado pelo jogo Torre de Hanói. Escolha um criado com “Exportar tudo”.
transfer-broken = Esse arquivo está cortado ou danificado na linha { $line }.
transfer-damaged-part = Esse arquivo está danificado na parte chamada “{ $part }”.
transfer-damaged = Esse arquivo está danificado: falta uma parte.
transfer-newer = Esse arquivo é de uma versão mais nova do jogo. Atualize o jogo e tente de novo.
transfer-nothing-changed = Nada foi alterado.

notices-name = Sobre seus dados salvos
notices-dismiss = Dispensar
notice =
    { $notice ->
        [recovered] Um arquivo salvo estava danificado, mas havia uma cópia boa. Pode continuar jogando.
        [salvaged] Um arquivo salvo estava danificado. O jogo recuperou o que pôde e guardou o arquivo à parte.
       *[cannotSave] Suas partidas não estão sendo salvas. Talvez o armazenamento do aparelho esteja cheio ou bloqueado. O jogo vai continuar tentando.
        [newerVersion] Suas partidas não estão sendo salvas, para proteger as de uma versão mais nova. Atualize o jogo para abri-las.
        [openElsewhere] As partidas daqui não estão sendo salvas, porque o jogo também está aberto em outra janela.
    }

event-records-cleared = Recordes apagados.
event-records-restored = Recordes restaurados.
event-import-undone = Importação desfeita. O que você jogou continua aqui.
event-erased = Exclusão definitiva feita.
import-register = As turmas, as listas e os nomes corrigidos do arquivo se juntam aos seus.
notice-language = Não foi possível carregar o idioma pedido. Verifique a conexão e recarregue.
